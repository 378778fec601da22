import { overtimeTurns } from '../../../core/combatant';
import { clamp, type Range } from '../../../core/foundation';
import { COST_OF_DEATH } from '../worth';
import type { Exchange, Standoff } from './exchange';
import type { FightTable, Position } from './fight-table';

/** The turn that is being decided. */
export interface Turn {
  readonly standoff: Standoff;
  readonly table: FightTable;
  readonly position: Position;
}

export interface Weighing {
  /** The health that the rest of the fight is expected to take. */
  readonly loss: number;
  /** The chance of dying this turn. */
  readonly peril: number;
  /** The two together, to choose by. */
  readonly cost: number;
}

function chanceOfAtLeast(range: Range, amount: number): number {
  return clamp((range[1] - amount + 1) / (range[1] - range[0] + 1), 0, 1);
}

export function weigh(
  { standoff, table, position }: Turn,
  exchange: Exchange,
  health = standoff.hero.health,
): Weighing {
  const kills = chanceOfAtLeast(exchange.dealt, position.foeHealth);
  const peril =
    kills * chanceOfAtLeast(exchange.takenFirst, health) +
    (1 - kills) * chanceOfAtLeast(exchange.taken, health);
  const loss = table.costOf(exchange, position);
  // The table knows nothing of overtime, and would wait for ever for a perfect moment.
  const delay = exchange.dealt[1] === 0 ? overtimeTurns(standoff.fight, standoff.content) : 0;
  return { loss, peril, cost: loss + delay + peril * COST_OF_DEATH };
}
