import { FIGHT_ACTIONS } from '../../../core/combat';
import type { Fight } from '../../../core/combatant';
import { clamp } from '../../../core/foundation';
import { meanOf } from '../worth';
import type { Beat, Sequel } from './beats';
import type { Exchange } from './exchange';

/** A long fight brings Dread and harder blows, so of two equal plans the shorter is better. */
const COST_OF_A_TURN = 0.6;
/** Past this, more health changes how long a fight is but not how to fight it. */
export const MOST_HEALTH_PLANNED = 160;
/** Turns that deal no damage lead to the same row, which is therefore worked out again from its own first guess. */
const SWEEPS_WITHOUT_DAMAGE = 2;
const UNKNOWN = 1e6;

/** Where a fight stands at the start of a turn. */
export interface Position {
  readonly foeHealth: number;
  readonly beat: number;
  readonly stamina: number;
}

type Foresight = (beat: Beat, opening: Fight['opening'], action: (typeof FIGHT_ACTIONS)[number]) => Exchange;

/** An exchange, cut down to the figures that the table needs. */
interface Play {
  /** Where in a row the cells of the position that it is made from begin. */
  readonly column: number;
  readonly leastDealt: number;
  readonly mostDealt: number;
  readonly meanDealt: number;
  readonly staminaCost: number;
  /** With its cost taken off. */
  readonly staminaChange: number;
  readonly costIfItLives: number;
  readonly costIfItDies: number;
  readonly leavesOpening: boolean;
  readonly sequels: readonly Sequel[];
}

/**
 * The health that a hero who plays perfectly expects to lose from any position, by dynamic programming.
 * It has a row for each point of the monster's health, and each row rests on those below.
 */
export class FightTable {
  /** Row after row. In a row: by beat, then without and with an opening, then by stamina. */
  private cells = new Float32Array(0);
  private rowCount = 0;
  private readonly rowLength: number;
  private readonly damaging: readonly Play[];
  private readonly harmless: readonly Play[];

  constructor(
    readonly beats: readonly Beat[],
    private readonly maxStamina: number,
    foresight: Foresight,
  ) {
    this.rowLength = this.columnOf(beats.length, false);
    const plays: Play[] = [];
    beats.forEach((beat, index) => {
      for (const opening of [false, true]) {
        for (const action of FIGHT_ACTIONS)
          plays.push(this.playOf(foresight(beat, opening, action), index, opening));
      }
    });
    this.damaging = plays.filter(({ meanDealt }) => meanDealt > 0);
    this.harmless = plays.filter(({ meanDealt }) => meanDealt === 0);
  }

  /** The expected loss from making this exchange now, over all of its rolls, and playing perfectly afterwards. */
  costOf(exchange: Exchange, { foeHealth, beat, stamina }: Position): number {
    if (foeHealth > this.rowCount) this.growTo(foeHealth);
    return this.costOverRolls(this.playOf(exchange, beat, false), foeHealth, stamina);
  }

  private columnOf(beat: number, opening: Fight['opening']): number {
    return (beat * 2 + (opening ? 1 : 0)) * (this.maxStamina + 1);
  }

  private playOf(exchange: Exchange, beat: number, opening: Fight['opening']): Play {
    return {
      column: this.columnOf(beat, opening),
      leastDealt: exchange.dealt[0],
      mostDealt: exchange.dealt[1],
      meanDealt: Math.round(meanOf(exchange.dealt)),
      staminaCost: exchange.staminaCost,
      staminaChange: exchange.staminaChange - exchange.staminaCost,
      costIfItLives: meanOf(exchange.taken) + exchange.burden + COST_OF_A_TURN,
      costIfItDies: meanOf(exchange.takenFirst),
      leavesOpening: exchange.opening,
      sequels: exchange.windUpHolds ? [{ beat: beat + 1, odds: 1 }] : (this.beats[beat]?.sequels ?? []),
    };
  }

  private costOverRolls(play: Play, foeHealth: number, stamina: number): number {
    const least = play.leastDealt;
    const most = Math.min(play.mostDealt, least + MOST_HEALTH_PLANNED);
    let total = 0;
    for (let dealt = least; dealt <= most; dealt++) total += this.costAfter(play, foeHealth - dealt, stamina);
    return total / (most - least + 1);
  }

  private costAfter(play: Play, foeHealth: number, staminaBefore: number): number {
    if (foeHealth <= 0) return play.costIfItDies;
    const stamina = clamp(staminaBefore + play.staminaChange, 0, this.maxStamina);
    const row = (foeHealth - 1) * this.rowLength;
    let cost = play.costIfItLives;
    for (const { beat, odds } of play.sequels) {
      cost += odds * (this.cells[row + this.columnOf(beat, play.leavesOpening) + stamina] ?? UNKNOWN);
    }
    return cost;
  }

  private growTo(rowCount: number): void {
    const known = this.cells;
    this.cells = new Float32Array(rowCount * this.rowLength).fill(UNKNOWN);
    this.cells.set(known);
    while (this.rowCount < rowCount) {
      const foeHealth = ++this.rowCount;
      for (const play of this.damaging) this.improve(play, foeHealth);
      for (let sweep = 0; sweep < SWEEPS_WITHOUT_DAMAGE; sweep++) {
        for (const play of this.harmless) this.improve(play, foeHealth);
      }
    }
  }

  private improve(play: Play, foeHealth: number): void {
    // The mean roll will do, except where the roll decides whether the monster lives.
    const mayKill = play.mostDealt >= foeHealth;
    const first = (foeHealth - 1) * this.rowLength + play.column;
    for (let stamina = play.staminaCost; stamina <= this.maxStamina; stamina++) {
      const cost = mayKill
        ? this.costOverRolls(play, foeHealth, stamina)
        : this.costAfter(play, foeHealth - play.meanDealt, stamina);
      if (cost < (this.cells[first + stamina] ?? UNKNOWN)) this.cells[first + stamina] = cost;
    }
  }
}
