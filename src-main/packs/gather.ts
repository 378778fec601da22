import { resolve } from 'node:path';
import { openModsFolder, openPacksAt, truePath } from './sources/discover';
import type { PackPath, PackSource } from './sources/source';

export interface PackPlaces {
  readonly baseDir: string;
  /** Folders of packs. They need not exist. */
  readonly modDirs?: readonly PackPath[];
  /** Single packs, such as Workshop items. */
  readonly packPaths?: readonly PackPath[];
}

/** Everything that is meant as a pack, once each, however many paths lead to it. */
export async function gatherSources({
  baseDir,
  modDirs = [],
  packPaths = [],
}: PackPlaces): Promise<PackSource[]> {
  const absolute = ({ path, origin }: PackPath): PackPath => ({ path: resolve(path), origin });
  const batches = [await openPacksAt(absolute({ path: baseDir, origin: 'base' }))];
  for (const place of packPaths) batches.push(await openPacksAt(absolute(place)));
  for (const folder of modDirs) batches.push(await openModsFolder(absolute(folder)));

  const sources = new Map<string, PackSource>();
  for (const source of batches.flat()) {
    // One zip may hold several packs, which differ in their files.
    const inner = source.files[0]?.file.slice(source.path.length) ?? '';
    const key = truePath(source.path) + inner;
    if (!sources.has(key)) sources.set(key, source);
  }
  return [...sources.values()];
}
