import { EMBLEMS } from '../../../src-shared/emblems';
import { ART_FOLDER, type Image } from '../art';
import { didYouMean, quote } from '../problems/wording';
import type { Mention, Resolver } from './resolver';

const EMBLEM_NAMES = new Set(EMBLEMS);
const LEAVES_THE_PACK = /^\/|^[a-z]:\/|^[a-z]+:\/\/|(^|[/:])\.\.(\/|$)/i;

/** Returns an emblem's name, or `pack:art/x.png` as the file is really named. */
export function resolveArt(mention: Mention, resolver: Resolver): string {
  const { text, locate } = mention;
  if (EMBLEM_NAMES.has(text)) return text;

  const { log, manifest } = resolver.pack;
  const written = text.replaceAll('\\', '/').normalize();
  if (LEAVES_THE_PACK.test(written)) {
    log.error('unsafe-path', `${quote(text)} leaves the pack. Put the image in ${ART_FOLDER}/.`, locate);
    return text;
  }

  const [, ownerId = manifest.id, path = ''] = /^(?:([a-z0-9_-]+):)?(?:\.\/)?(.*)$/s.exec(written) ?? [];
  const owner = resolver.reach(ownerId, mention) && resolver.catalogue.packs.get(ownerId);
  if (!owner) return text;

  const name = owner.images.has(path) ? path : findInAnyCase(path, owner.images.keys());
  if (name === undefined) {
    if (mayBeMisread(path, owner.images)) log.error('encoding', whyMisread(path), locate);
    else log.error('unknown-art', () => whyUnknown(path, [...owner.images.keys()]), locate);
    return text;
  }

  if (name !== path)
    log.warning('file-case', `The file is named ${quote(name)}. Write it the same here.`, locate);
  if (!owner.images.get(name)?.isRaster) {
    log.error('invalid-value', `${quote(name)} is not a PNG, JPEG or WebP image. Save it as one.`, locate);
  }
  resolver.use(ownerId, mention);
  return `${ownerId}:${name}`;
}

function findInAnyCase(path: string, names: Iterable<string>): string | undefined {
  const wanted = path.toLowerCase();
  return [...names].find((name) => name.toLowerCase() === wanted);
}

function mayBeMisread(path: string, images: ReadonlyMap<string, Image>): boolean {
  return /\P{ASCII}/u.test(path) && [...images.values()].some(({ file }) => file.isNameMisread);
}

function whyMisread(path: string): string {
  return (
    `${quote(path)} cannot be found, since the names in this zip are not UTF-8. ` +
    'Make the zip with "dreadward pack", or name the image with a-z and 0-9.'
  );
}

function whyUnknown(path: string, images: readonly string[]): string {
  const asFile = didYouMean(path, images) || didYouMean(`${ART_FOLDER}/${path}`, images);
  if (/[./]/.test(path)) return `The pack has no image ${quote(path)} in ${ART_FOLDER}/.${asFile}`;
  const hint = didYouMean(path, EMBLEMS) || didYouMean(`${ART_FOLDER}/${path}.png`, images);
  return `There is no emblem ${quote(path)}.${hint || ' An image of the pack is written like "art/eel.png".'}`;
}
