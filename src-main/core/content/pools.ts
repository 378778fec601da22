import { type FloorNumber, sortedById } from '../foundation';
import type { ContentRegistry } from './registry';
import type { Templates } from './schemas';
import type { EventTemplate } from './schemas/event';
import type { MonsterTemplate } from './schemas/monster';

export interface Pools {
  readonly monsterPool: readonly MonsterTemplate[];
  readonly elitePool: readonly MonsterTemplate[];
  readonly eventPool: readonly EventTemplate[];
}

export type PoolIds = { readonly [Pool in keyof Pools]?: readonly string[] | undefined };

export interface FloorPools extends Pools {
  /** The pools that hold nothing for this floor, for which the fallback stands in. */
  readonly emptyPools: readonly ('monsterPool' | 'eventPool')[];
}

const NO_POOLS: Pools = { monsterPool: [], elitePool: [], eventPool: [] };

/** The entries of one kind among `ids`, sorted by full id. */
export function lookUp<Kind extends 'monster' | 'event' | 'item'>(
  kind: Kind,
  ids: readonly string[],
  registry: ContentRegistry,
): Templates[Kind][] {
  const found: (Templates[Kind] | undefined)[] = ids.map((id) => registry.find(kind, id));
  return sortedById(found.filter((entry) => entry !== undefined));
}

export function lookUpPools(ids: PoolIds, registry: ContentRegistry, inherited: Pools = NO_POOLS): Pools {
  return {
    monsterPool: ids.monsterPool ? lookUp('monster', ids.monsterPool, registry) : inherited.monsterPool,
    elitePool: ids.elitePool ? lookUp('monster', ids.elitePool, registry) : inherited.elitePool,
    eventPool: ids.eventPool ? lookUp('event', ids.eventPool, registry) : inherited.eventPool,
  };
}

/** What may appear on a floor. An elite that is listed among the basics counts as one of the elites. */
export function poolsOnFloor(
  floor: FloorNumber,
  ids: PoolIds,
  registry: ContentRegistry,
  inherited?: Pools,
): FloorPools {
  const livesHere = ({ minFloor = 1, maxFloor = Infinity }: MonsterTemplate): boolean =>
    minFloor <= floor && floor <= maxFloor;
  const { monsterPool, elitePool, eventPool } = lookUpPools(ids, registry, inherited);
  const basics = monsterPool.filter((monster) => monster.type === 'basic' && livesHere(monster));
  const elites = [...elitePool, ...monsterPool.filter((monster) => monster.type === 'elite')].filter(
    livesHere,
  );
  const { fallbackMonster, fallbackEvent } = registry.tuning.defaults;

  return {
    monsterPool: basics.length > 0 ? sortedById(basics) : lookUp('monster', [fallbackMonster], registry),
    elitePool: sortedById(elites),
    eventPool: eventPool.length > 0 ? sortedById(eventPool) : lookUp('event', [fallbackEvent], registry),
    emptyPools: [
      ...(basics.length === 0 ? (['monsterPool'] as const) : []),
      ...(eventPool.length === 0 ? (['eventPool'] as const) : []),
    ],
  };
}
