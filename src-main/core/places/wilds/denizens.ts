import type { Point } from '../../../../src-shared/commands/wilds';
import { beginFight } from '../../combat';
import { type ContentRegistry, type MonsterTemplate, poolsOnFloor } from '../../content';
import type { RunState, Step } from '../../engine';
import type { EventOf, SeededRNG } from '../../foundation';
import { type CurrentChunk, currentChunkOf, withVisit } from './current-chunk';
import { chunkStream } from './land/chunk';
import { mightAtDanger } from './land/danger';
import { pointKey } from './land/geometry';
import type { Site } from './land/sites';
import { wasCaughtHere } from './landmarks';

/** A living monster of the chunk. It keeps to its tile, and attacks whoever comes next to it. */
export interface Denizen {
  readonly id: string;
  readonly at: Point;
  readonly monster: MonsterTemplate;
  readonly lurking: boolean;
}

export function poolsOf(
  { world, chunk, floor }: CurrentChunk,
  content: ContentRegistry,
): ReturnType<typeof poolsOnFloor> {
  const both = (pool: 'monsterPool' | 'elitePool' | 'eventPool'): string[] => [
    ...world.wilds[pool],
    ...chunk.biome[pool],
  ];
  const ids = {
    monsterPool: both('monsterPool'),
    elitePool: both('elitePool'),
    eventPool: both('eventPool'),
  };
  return poolsOnFloor(floor, ids, content);
}

/** What a site holds follows from the seed of the land, and so is the same on every expedition. */
export function siteStream({ world, chunk }: CurrentChunk, site: Site): SeededRNG {
  return chunkStream(world, chunk.at).stream(`site/${site.id}`);
}

export function denizensOf(current: CurrentChunk, content: ContentRegistry): Denizen[] {
  const { monsterPool, elitePool } = poolsOf(current, content);
  return current.chunk.sites.flatMap((site) => {
    const fought = current.visit.fought[site.id];
    if (site.kind !== 'monster' || fought?.slain) return [];
    const pool = site.rank === 'elite' && elitePool.length > 0 ? elitePool : monsterPool;
    const monster = siteStream(current, site).pick(pool);
    return [{ id: site.id, at: site.at, monster, lurking: site.lurking && !fought }];
  });
}

export function engage(step: Step, { id, monster, lurking }: Denizen): void {
  const current = currentChunkOf(step.run, step.content);
  const { world, chunk, visit } = current;
  const { wounds, bouts } = visit.fought[id] ?? {};
  if (lurking) step.emit({ type: 'NOTICED', what: 'ambush', name: null });
  beginFight(step, {
    monsterId: monster.id,
    instanceId: `${pointKey(chunk.at)}/${id}`,
    lairId: id,
    might: mightAtDanger(chunk.danger, world.wilds),
    wounds,
    bouts,
    wasCaught: wasCaughtHere(current, 'combat'),
  });
}

export function afterFight(
  run: RunState,
  lairId: string,
  { result, wounds }: EventOf<'COMBAT_ENDED'>,
): RunState {
  return withVisit(run, ({ fought }) => ({
    fought: {
      ...fought,
      [lairId]: { slain: result !== 'fled', wounds, bouts: (fought[lairId]?.bouts ?? 0) + 1 },
    },
  }));
}
