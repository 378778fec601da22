import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { LIMITS } from '../limits';
import { FileFault, ProblemLog } from '../problems/problem';
import { diskFile, namesIn, openFolder, statThroughLinks } from './folder';
import { faultySource, isManifestName, noManifest, type PackPath, type PackSource } from './source';
import { openZip } from './zip';
import { readRange } from './zip-entry';

const JSON_FILE = /\.jsonc?$/i;
const MEANT_AS_PACK = /\.(zip|rar|7z|tar|gz|tgz|xz|bz2|jsonc?|json5|json\.txt)$/i;
const OTHER_ARCHIVES = [
  { name: 'RAR', mark: 'Rar!' },
  { name: '7-Zip', mark: '7z\xbc\xaf' },
  { name: 'gzip', mark: '\x1f\x8b' },
];

export function isJsonName(name: string): boolean {
  return JSON_FILE.test(name);
}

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
    const [only, another] = sources.filter(({ files }) => files.length > 0);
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
    const sources = await searchFolder(place, new Set(), LIMITS.wrapperFolders);
    return sources.length > 0
      ? sources
      : [faultySource(place, 'folder', noManifest('folder', namesIn(place.path)))];
  } catch (cause) {
    return [faultySource(place, 'file', cause)];
  }
}

/** Looks through wrapper folders for manifests and zips. */
async function searchFolder(place: PackPath, seen: Set<string>, depth: number): Promise<PackSource[]> {
  const names = namesIn(place.path);
  if (names.some(isManifestName)) return [openFolder(place)];
  if (depth === 0 || seen.has(truePath(place.path)) || seen.size > LIMITS.packFiles) return [];
  seen.add(truePath(place.path));

  const sources: PackSource[] = [];
  for (const name of names) {
    const inner = { ...place, path: join(place.path, name) };
    const stats = statSync(inner.path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) sources.push(...(await searchFolder(inner, seen, depth - 1)));
    else if (stats?.isFile() && /\.zip$/i.test(name)) sources.push(...(await openFile(inner, stats.size)));
  }
  return sources;
}

async function openFile(place: PackPath, size: number): Promise<PackSource[]> {
  const { path } = place;
  const name = basename(path);
  if (isZip(path)) return openZip(place);
  if (!isJsonName(name))
    return [faultySource(place, 'file', new FileFault('not-a-pack', whatItIs(path, size)))];
  return [{ ...place, form: 'file', files: [diskFile(path, name, size)], log: new ProblemLog() }];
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
