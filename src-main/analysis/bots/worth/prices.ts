import type { ContentRegistry } from '../../../core/content';
import type { Situation } from '../../../core/engine';
import type { Amount } from '../../../core/foundation';

/** What the worth of things depends on. Every worth is in points of health. */
export interface Outlook {
  readonly content: ContentRegistry;
  readonly shown: Situation;
  readonly health: number;
  readonly maxHealth: number;
  /** The Dread that could be taken away. */
  readonly dread: number;
  /** What a point of Dread costs, which is more the likelier it is to bring the Watcher. */
  readonly dreadPrice: number;
  /** What a turn spent going back or examining adds. */
  readonly dreadPerTurn: number;
  readonly fightsAhead: number;
}

export const GOLD_WORTH = 0.04;
export const FIGHT_COST = 8;
export const COST_OF_DEATH = 200;
/** A long fight brings Dread and harder blows, so of two equal plans the shorter is better. */
export const COST_OF_TURN = 0.6;
/** In a typical fight. A search finds the figure for its own. */
export const FOE_HEALTH_WORTH = 0.45;
export const TRUTH_WORTH_PER_ROOM = 0.3;
/** A hero who is left with less than this is unlikely to see another stair. */
const THIN_HEALTH = 12;

export function meanOf(amount: Amount): number {
  return typeof amount === 'number' ? amount : (amount[0] + amount[1]) / 2;
}

export function healthWorth(amount: number, { health, maxHealth }: Outlook): number {
  if (amount >= 0) return Math.min(amount, maxHealth - health);
  if (-amount >= health) return -COST_OF_DEATH;
  return amount - 2 * Math.min(-amount, Math.max(0, THIN_HEALTH - (health + amount)));
}
