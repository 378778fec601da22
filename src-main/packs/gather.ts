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

export interface Gathered {
  /** Everything that is meant as a pack, once each, however many paths lead to it. */
  readonly sources: readonly PackSource[];
  /** Those among them that `only` names. */
  readonly asked: ReadonlySet<PackSource>;
}

export async function gatherSources(places: PackPlaces): Promise<Gathered> {
  const { baseDir, modDirs = [], packPaths = [], only = [] } = places;
  const sources = new Map<string, PackSource>();

  async function take(open: typeof openPacksAt, { path, origin }: PackPath): Promise<PackSource[]> {
    return (await open({ path: resolve(path), origin })).map((source) => {
      // One zip may hold several packs, which differ in their files.
      const key = truePath(source.path) + (source.files[0]?.file.slice(source.path.length) ?? '');
      if (!sources.has(key)) sources.set(key, source);
      return sources.get(key) ?? source;
    });
  }

  const asked = new Set<PackSource>();
  await take(openPacksAt, { path: baseDir, origin: 'base' });
  for (const path of only)
    for (const source of await take(openPacksAt, { path, origin: 'user' })) asked.add(source);
  for (const place of packPaths) await take(openPacksAt, place);
  for (const folder of modDirs) await take(openModsFolder, folder);
  return { sources: [...sources.values()], asked };
}
