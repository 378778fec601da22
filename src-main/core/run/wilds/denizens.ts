import type { ContentRegistry } from '../../content/registry';
import type { MonsterTemplate } from '../../content/schemas/monster';
import { poolsOnFloor } from '../../dungeon';
import type { EventOf, SeededRNG } from '../../foundation';
import { chunkStream, type Point, pointKey, type Site } from '../../overworld';
import { beginFight } from '../fight/begin';
import type { Step } from '../place-rules';
import type { RunState } from '../state';
import { type Locale, localeOf, withVisit } from './whereabouts';

/** A living monster of the chunk. It keeps to its tile, and attacks whoever comes next to it. */
export interface Denizen {
  readonly id: string;
  readonly at: Point;
  readonly monster: MonsterTemplate;
  readonly lurking: boolean;
}

export function poolsOf(
  { world, chunk, floor }: Locale,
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
export function siteStream({ world, chunk }: Locale, site: Site): SeededRNG {
  return chunkStream(world, chunk.at).stream(`site/${site.id}`);
}

export function denizensOf(locale: Locale, content: ContentRegistry): Denizen[] {
  const { monsterPool, elitePool } = poolsOf(locale, content);
  return locale.chunk.sites.flatMap((site) => {
    const fought = locale.visit.fought[site.id];
    if (site.kind !== 'monster' || fought?.slain) return [];
    const pool = site.rank === 'elite' && elitePool.length > 0 ? elitePool : monsterPool;
    const monster = siteStream(locale, site).pick(pool);
    return [{ id: site.id, at: site.at, monster, lurking: site.lurking && !fought }];
  });
}

export function engage(step: Step, { id, monster, lurking }: Denizen): void {
  const { chunk, visit } = localeOf(step.run, step.content);
  const { wounds, bouts } = visit.fought[id] ?? {};
  if (lurking) step.emit({ type: 'NARRATED', text: 'Something was lying in wait.' });
  beginFight(step, {
    monsterId: monster.id,
    instanceId: `${pointKey(chunk.at)}/${id}`,
    lairId: id,
    wounds,
    bouts,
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
      [lairId]: { slain: result === 'victory', wounds, bouts: (fought[lairId]?.bouts ?? 0) + 1 },
    },
  }));
}
