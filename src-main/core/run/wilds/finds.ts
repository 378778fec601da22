import { compareIds } from '../../foundation';
import type { Point, Site } from '../../overworld';
import { collect, leaveBehind } from '../gains';
import type { Step } from '../place-rules';
import { siteStream } from './denizens';
import { lockedDoorOf } from './keep';
import { type Locale, spend, withVisit } from './whereabouts';

/** Something that lies in a stronghold, and is taken by stepping on it. */
export interface Find {
  readonly id: string;
  readonly at: Point;
  readonly kind: 'key' | 'gold' | 'food';
  readonly gold: number;
  readonly itemId: string | null;
}

export function lootMultiplierOf({ world, chunk }: Locale): number {
  return 1 + chunk.depth * world.wilds.lootPerDepth;
}

export function findsOf(locale: Locale): Find[] {
  return locale.chunk.sites.flatMap((site) =>
    locale.memory.spent.includes(site.id) ? [] : findAt(locale, site),
  );
}

export function takeFind(step: Step, { id, kind, gold, itemId }: Find): void {
  // A key is not spent for good: lost with its finder, it lies in its place again.
  if (kind === 'key') step.run = withVisit(step.run, () => ({ hasKey: true }));
  else spend(step, id);
  leaveBehind(step, collect(step, { gold, itemIds: itemId === null ? [] : [itemId] }));
}

function findAt(locale: Locale, site: Site): Find[] {
  const { keepKey, looseGold, foodPool } = locale.world.wilds;
  const { id, at, kind } = site;
  const rng = siteStream(locale, site);
  if (kind === 'key' && lockedDoorOf(locale) && !locale.visit.hasKey)
    return [{ id, at, kind, gold: 0, itemId: keepKey }];
  if (kind === 'food') return [{ id, at, kind, gold: 0, itemId: rng.pick(foodPool.toSorted(compareIds)) }];
  if (kind !== 'gold') return [];
  return [{ id, at, kind, gold: Math.round(rng.roll(looseGold) * lootMultiplierOf(locale)), itemId: null }];
}
