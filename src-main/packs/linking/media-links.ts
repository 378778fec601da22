import { EMBLEMS } from '../../../src-shared/emblems';
import type { MediaLink } from '../../core/content';
import { IMAGE, type MediaFile, type MediaFormat, SOUND } from '../media';
import { didYouMean, quote } from '../problems/wording';
import type { Mention, Resolver } from './resolver';

type MediaFiles = ReadonlyMap<string, MediaFile>;

const EMBLEM_NAMES = new Set(EMBLEMS);
const LEAVES_THE_PACK = /^\/|^[a-z]:\/|^[a-z]+:\/\/|(^|[/:])\.\.(\/|$)/i;
const FORMATS: Readonly<Record<MediaLink, MediaFormat>> = { art: IMAGE, image: IMAGE, sound: SOUND };

export function isPath(text: string): boolean {
  return /[./\\]/.test(text);
}

/** Returns an emblem's name, or `pack:art/x.png` or `pack:sounds/x.ogg` as the file is really named. */
export function resolveMedia(mention: Mention, to: MediaLink, resolver: Resolver): string {
  const { text, locate } = mention;
  if (to === 'art' && EMBLEM_NAMES.has(text)) return text;

  const format = FORMATS[to];
  const { log, manifest } = resolver.pack;
  const written = text.replaceAll('\\', '/').normalize();
  if (LEAVES_THE_PACK.test(written)) {
    log.error(
      'unsafe-path',
      `${quote(text)} leaves the pack. Put the ${format.noun} in ${format.folder}/.`,
      locate,
    );
    return text;
  }

  const [, ownerId = manifest.id, path = ''] = /^(?:([a-z0-9_-]+):)?(?:\.\/)?(.*)$/s.exec(written) ?? [];
  const owner = resolver.reach(ownerId, mention) && resolver.catalogue.packs.get(ownerId);
  if (!owner) return text;

  const name = owner.media.has(path) ? path : findInAnyCase(path, owner.media.keys());
  const found = name === undefined ? undefined : owner.media.get(name);
  if (name === undefined || found?.format !== format) {
    const code = to === 'sound' ? 'unknown-sound' : 'unknown-art';
    if (mayBeMisread(path, owner.media)) log.error('encoding', whyMisread(path, format), locate);
    else log.error(code, () => whyUnknown(path, to, owner.media), locate);
    return text;
  }

  if (name !== path)
    log.warning('file-case', `The file is named ${quote(name)}. Write it the same here.`, locate);
  if (!found.isUsable)
    log.error('invalid-value', `${quote(name)} is not ${format.description}. Save it as one.`, locate);
  resolver.use(ownerId, mention);
  return `${ownerId}:${name}`;
}

function findInAnyCase(path: string, names: Iterable<string>): string | undefined {
  const wanted = path.toLowerCase();
  return [...names].find((name) => name.toLowerCase() === wanted);
}

function mayBeMisread(path: string, media: MediaFiles): boolean {
  return /\P{ASCII}/u.test(path) && [...media.values()].some(({ file }) => file.isNameMisread);
}

function whyMisread(path: string, { noun }: MediaFormat): string {
  return (
    `${quote(path)} cannot be found, since the names in this zip are not UTF-8. ` +
    `Make the zip with "dreadward pack", or name the ${noun} with a-z and 0-9.`
  );
}

function whyUnknown(path: string, to: MediaLink, media: MediaFiles): string {
  const { folder, noun, extension } = FORMATS[to];
  const names = [...media].flatMap(([name, { format }]) => (format === FORMATS[to] ? [name] : []));
  const inFull = didYouMean(`${folder}/${path}${extension}`, names);
  if (to === 'art' && !isPath(path)) {
    const hint = didYouMean(path, EMBLEMS) || inFull;
    return `There is no emblem ${quote(path)}.${hint || ' An image of the pack is written like "art/eel.png".'}`;
  }
  const hint = didYouMean(path, names) || didYouMean(`${folder}/${path}`, names) || inFull;
  return `The pack has no ${noun} ${quote(path)} in ${folder}/.${hint}`;
}
