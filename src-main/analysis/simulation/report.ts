import type { Rank, Rarity } from '../../../src-shared/vocabulary';
import type { FloorNumber } from '../../core/foundation';
import type { BotName } from '../bots';
import type { Killer, LieCount, Outcome } from './run-record';

export interface FloorReport {
  readonly floor: FloorNumber;
  readonly reached: number;
  readonly died: number;
  /** Runs that ended here alive, wins among them. */
  readonly left: number;
  /** These three are on arrival. */
  readonly meanDread: number;
  readonly meanHealth: number;
  readonly meanGold: number;
  /** These five count the runs that reached this floor, wherever in the run it happened. */
  readonly grewUneasy: number;
  readonly metWatcher: number;
  readonly metLieAtFork: number;
  readonly metLie: number;
  readonly metThreeLies: number;
}

/** The four outcomes add up to `runs`. Every mean of loot is per attempt, so a death counts as nothing. */
export interface SimulationReport extends Readonly<Record<Outcome, number>> {
  readonly dungeonId: string;
  readonly heroId: string;
  readonly depth: number;
  readonly bot: BotName;
  readonly leaveAt: FloorNumber | null;
  readonly seed: string;
  readonly runs: number;
  /** Gold, and the worth of items. */
  readonly meanBanked: number;
  readonly meanCommands: number;
  readonly floors: readonly FloorReport[];
  /** The deadliest first. */
  readonly killers: readonly (Killer & { readonly deaths: number })[];
  readonly fights: Readonly<Record<Rank, { readonly count: number; readonly medianTurns: number }>>;
  /** Shares of all turns, by full id, the most used first. The rest went on items, flight and waiting. */
  readonly skills: Readonly<Record<string, number>>;
  /** Totals over all runs. */
  readonly lies: LieCount;
  readonly loot: {
    readonly meanGold: number;
    readonly meanItemValue: number;
    readonly itemsByRarity: Readonly<Record<Rarity, number>>;
  };
  /** A few seeds of runs that got stuck, to play again. */
  readonly stuckSeeds: readonly string[];
}
