import { createHash } from 'node:crypto';
import type { ContentEntries, ContentRegistry, Tuning } from '../../core/content';
import { type PackLoad, type PackReport, reachableEntries } from '../../packs';

/** All that playing one dungeon can touch. */
export interface DungeonContent {
  readonly dungeonId: string;
  readonly entries: ContentEntries;
  readonly tuning: Tuning;
}

export function contentOf(registry: ContentRegistry, dungeonId: string): DungeonContent {
  return { dungeonId, entries: reachableEntries(registry, [dungeonId]), tuning: registry.tuning };
}

/** The same from one load to the next, unless something that the dungeon uses has changed. */
export function digestOf(content: DungeonContent): string {
  return createHash('sha256').update(JSON.stringify(content)).digest('hex');
}

/** The loaded packs that define or patch any of this content, or the tuning. */
export function authorsOf({ entries }: DungeonContent, load: PackLoad): PackReport[] {
  const ids = new Set(
    Object.values(entries)
      .flat()
      .flatMap(({ id }) => load.entries.get(id) ?? [])
      .flatMap(({ definition, patches }) => [definition, ...patches].map(({ pack }) => pack)),
  );
  for (const { patches } of load.tuningFiles.values()) for (const { pack } of patches) ids.add(pack);
  return load.packs.filter(({ id, status }) => status === 'loaded' && ids.has(id));
}
