import type { Point } from '../../../../src-shared/commands/wilds';
import type { Step } from '../../engine';
import { compareIds } from '../../foundation';
import { collect, leaveBehind } from '../../loot';
import { type CurrentChunk, spend, withVisit } from './current-chunk';
import { siteStream } from './denizens';
import { lockedDoorOf } from './keep';
import { richesAtDanger } from './land/danger';
import type { Site } from './land/sites';

/** Something that lies in a stronghold, and is taken by stepping on it. */
export interface Find {
  readonly id: string;
  readonly at: Point;
  readonly kind: 'key' | 'gold' | 'food';
  readonly gold: number;
  readonly itemId: string | null;
}

export function lootMultiplierOf({ world, chunk }: CurrentChunk): number {
  return richesAtDanger(chunk.danger, world.wilds);
}

export function findsOf(current: CurrentChunk): Find[] {
  return current.chunk.sites.flatMap((site) =>
    current.memory.spent.includes(site.id) ? [] : findAt(current, site),
  );
}

export function takeFind(step: Step, { id, kind, gold, itemId }: Find): void {
  // A key is not spent for good: lost with its finder, it lies in its place again.
  if (kind === 'key') step.run = withVisit(step.run, () => ({ hasKey: true }));
  else spend(step, id);
  leaveBehind(step, collect(step, { gold, itemIds: itemId === null ? [] : [itemId] }));
}

function findAt(current: CurrentChunk, site: Site): Find[] {
  const { looseGold, foodPool } = current.world.wilds;
  const { id, at, kind } = site;
  const rng = siteStream(current, site);
  if (kind === 'key' && lockedDoorOf(current) && !current.visit.hasKey)
    return [{ id, at, kind, gold: 0, itemId: current.world.keepKey }];
  if (kind === 'food') return [{ id, at, kind, gold: 0, itemId: rng.pick(foodPool.toSorted(compareIds)) }];
  if (kind !== 'gold') return [];
  return [{ id, at, kind, gold: Math.round(rng.roll(looseGold) * lootMultiplierOf(current)), itemId: null }];
}
