import { clamp, type Range } from '../../../core/foundation';
import type { Exchange, Standoff } from './exchange';
import type { FightTable, Position } from './fight-table';

const COST_OF_DEATH = 200;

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

function chanceOfAtLeast([lowest, highest]: Range, amount: number): number {
  return clamp((highest - amount + 1) / (highest - lowest + 1), 0, 1);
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
  return { loss, peril, cost: loss + peril * COST_OF_DEATH };
}
