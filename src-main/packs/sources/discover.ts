import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { CONTENT_FOLDERS } from '../../core/content';
import { LIMITS } from '../limits';
import { FileFault, ProblemLog } from '../problems/problem';
import { isJsonName, isZipName } from './file-names';
import { diskFile, namesIn, openFolder, readRange, statThroughLinks } from './folder';
import { withLooseFiles } from './loose-files';
import {
  faultySource,
  isManifestName,
  noManifest,
  type PackFile,
  type PackPath,
  type PackSource,
} from './source';
import { openZip } from './zip';

const MEANT_AS_PACK = /\.(zip|rar|7z|tar|gz|tgz|xz|bz2|jsonc?|json5|ya?ml|toml|json\.txt)$/i;
const OTHER_ARCHIVES = [
  { name: 'RAR', mark: 'Rar!' },
  { name: '7-Zip', mark: '7z\xbc\xaf' },
  { name: 'gzip', mark: '\x1f\x8b' },
];

/** The same pack may be reached by two paths. This is the one name that both have. */
export function truePath(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

/** Every pack in a mods folder. The folder need not exist, and may hold notes and pictures besides. */
export async function openModsFolder({ path, origin }: PackPath): Promise<PackSource[]> {
  try {
    if (!lstatSync(path, { throwIfNoEntry: false })) return [];
    statThroughLinks(path, 'not-a-pack');
    const sources: PackSource[] = [];
    for (const name of namesIn(path)) {
      const child = join(path, name);
      if (!MEANT_AS_PACK.test(name) && isPlainFile(child) && !isZip(child)) continue;
      sources.push(...(await openPacksAt({ path: child, origin })));
    }
    // A folder with a manifest and no pack in it was meant as a pack itself.
    const [only, another] = sources.filter(
      (source) => source.files.length > 0 && !(source.isLone && dirname(source.path) !== path),
    );
    const isPackItself = only && !another && isManifestName(basename(only.path));
    return isPackItself ? [openFolder({ path, origin })] : sources;
  } catch (cause) {
    return [faultySource({ path, origin }, 'folder', cause)];
  }
}

/** The packs in one folder or file: most often one, and never none, since a failure is a faulty source. */
export async function openPacksAt(place: PackPath): Promise<PackSource[]> {
  try {
    const stats = statThroughLinks(place.path, 'not-a-pack');
    if (stats.isFile()) return await openFile(place, stats.size);
    const sources = await openPacksIn(place);
    return sources.length > 0
      ? sources
      : [faultySource(place, 'folder', noManifest('folder', namesIn(place.path)))];
  } catch (cause) {
    return [faultySource(place, 'file', cause)];
  }
}

/** Looks through wrapper folders for manifests, zips and lone dungeons. */
async function openPacksIn(top: PackPath): Promise<PackSource[]> {
  const seen = new Set<string>();
  const loose: PackFile[] = [];

  async function search(place: PackPath, prefix: string, depth: number): Promise<PackSource[]> {
    const names = namesIn(place.path);
    if (names.some(isManifestName)) return [openFolder(place)];
    if (depth === 0 || seen.has(truePath(place.path)) || seen.size > LIMITS.packFiles) return [];
    seen.add(truePath(place.path));

    const sources: PackSource[] = [];
    for (const name of names) {
      const inner = { ...place, path: join(place.path, name) };
      const stats = statSync(inner.path, { throwIfNoEntry: false });
      if (stats?.isDirectory()) sources.push(...(await search(inner, `${prefix}${name}/`, depth - 1)));
      else if (stats?.isFile() && isZipName(name)) sources.push(...(await openFile(inner, stats.size)));
      else if (stats?.isFile()) loose.push(diskFile(inner.path, prefix + name, stats.size));
    }
    return sources;
  }

  // Lone dungeons may well be kept in "dungeons". What lies in "monsters" is part of a pack.
  const topName = basename(top.path).toLowerCase();
  const packs = await search(
    top,
    topName === CONTENT_FOLDERS.dungeon ? '' : `${topName}/`,
    LIMITS.wrapperFolders,
  );
  return withLooseFiles(packs, loose, ({ file }) => ({ ...top, path: file, form: 'file' }));
}

async function openFile(place: PackPath, size: number): Promise<PackSource[]> {
  const { path } = place;
  const name = basename(path);
  if (isZip(path)) return openZip(place);
  if (!isJsonName(name))
    return [faultySource(place, 'file', new FileFault('not-a-pack', whatItIs(path, size)))];
  return [
    { ...place, form: 'file', isLone: true, files: [diskFile(path, name, size)], log: new ProblemLog() },
  ];
}

function whatItIs(path: string, size: number): string {
  const archive = OTHER_ARCHIVES.find(({ mark }) => firstBytes(path).startsWith(mark));
  const extension = extname(path).toLowerCase();
  if (archive)
    return `This is a ${archive.name} archive, which the game cannot open. Unpack it, or make a zip of it.`;
  if (extension === '.zip')
    return `This is named as a zip, but ${size ? 'is not one' : 'is empty'}. Download it again.`;
  if (/\.json/i.test(basename(path)))
    return `A dungeon's file ends in .json, and this ends in ${extension}. Rename it.`;
  return `This is a ${extension || 'plain'} file. A pack is a folder, a .zip, or one dungeon's .json file.`;
}

function firstBytes(path: string): string {
  return readRange(path, 0, 4).toString('latin1');
}

/** One file that cannot be looked at must not hide the rest of its folder. */
function holds(test: () => boolean): boolean {
  try {
    return test();
  } catch {
    return false;
  }
}

function isPlainFile(path: string): boolean {
  return holds(() => statSync(path).isFile());
}

function isZip(path: string): boolean {
  return holds(() => ['PK\x03\x04', 'PK\x05\x06'].includes(firstBytes(path)));
}
