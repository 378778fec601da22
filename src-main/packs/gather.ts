import { resolve } from 'node:path';
import { openModsFolder, openPacksAt, truePath } from './sources/discover';
import type { PackPath, PackSource } from './sources/source';

export interface PackPlaces {
  readonly baseDir: string;
  /** Folders of packs. They need not exist. */
  readonly modDirs?: readonly PackPath[];
  /** Single packs, such as Workshop items. */
  readonly packPaths?: readonly PackPath[];
  /** Loads the packs at these paths, in place of any installed copy, and of the others only those that they need. */
  readonly only?: readonly string[];
}

/** Everything that is meant as a pack, once each, however many paths lead to it. */
export async function gatherSources(places: PackPlaces): Promise<PackSource[]> {
  const { baseDir, modDirs = [], packPaths = [], only = [] } = places;
  const sources = new Map<string, PackSource>();

  async function take(open: typeof openPacksAt, place: PackPath): Promise<void> {
    for (const source of await open({ ...place, path: resolve(place.path) })) {
      // One zip may hold several packs, which differ in their files.
      const key = truePath(source.path) + (source.files[0]?.file.slice(source.path.length) ?? '');
      const known = sources.get(key) ?? source;
      sources.set(key, source.isAsked ? { ...known, isAsked: true } : known);
    }
  }

  await take(openPacksAt, { path: baseDir, origin: 'base' });
  for (const path of only) await take(openPacksAt, { path, origin: 'user', isAsked: true });
  for (const place of packPaths) await take(openPacksAt, place);
  for (const folder of modDirs) await take(openModsFolder, folder);
  return [...sources.values()];
}
