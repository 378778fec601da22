import { type AtDepth, type ContentRegistry, depthTerms, originOf } from '../content';
import { MAX_DREAD, sum } from '../foundation';
import type { ItemInstance } from '../hero';

/** What decides the bounds of Dread. A run has it, and so has the plan of one. */
export interface Stakes extends AtDepth {
  readonly dungeonId: string;
  /** The worth of what was brought from the stash, or taken back from a shade. Left out, none. */
  readonly wager?: number | undefined;
}

export function worthOf(items: readonly ItemInstance[], content: ContentRegistry): number {
  return sum(items.map(({ templateId }) => content.get('item', templateId).value));
}

/** Each coin of worth adds a little less than the last, so that none is free and no sum wakes the Watcher. */
export function raisedByWager(level: number, wager: number, content: ContentRegistry): number {
  const { ceiling = 0, halfWorth = 1 } = content.tuning.dread.wager ?? {};
  return level + Math.round((Math.max(0, ceiling - level) * wager) / (wager + halfWorth));
}

/** What multiplies the health and damage of every foe above a basic one. It is a whole percentage, as it is told. */
export function mightOfWager(wager: number, content: ContentRegistry): number {
  const perDread = content.tuning.dread.wager?.mightPerDread ?? 0;
  return 1 + Math.round(raisedByWager(0, wager, content) * perDread * 100) / 100;
}

export function leastDread(stakes: Stakes, content: ContentRegistry): number {
  const own = Math.max(originOf(stakes, content).dread?.least ?? 0, depthTerms(stakes, content).dread.least);
  return raisedByWager(own, stakes.wager ?? 0, content);
}

export function startingDread(stakes: Stakes, content: ContentRegistry): number {
  const own = (originOf(stakes, content).dread?.start ?? 0) + depthTerms(stakes, content).dread.start;
  const raised = raisedByWager(Math.min(own, MAX_DREAD), stakes.wager ?? 0, content);
  return Math.max(raised, leastDread(stakes, content));
}
