import { type Fight, FIGHT_ACTIONS } from '../../../core/combat';
import { clamp } from '../../../core/foundation';
import { meanOf } from '../worth';
import type { Beat, Sequel } from './beats';
import type { Exchange } from './exchange';

/** A long fight brings Dread and harder blows, so of two equal plans the shorter is better. */
const COST_OF_A_TURN = 0.6;
/** Past this, more health changes how long a fight is but not how to fight it. */
export const MOST_HEALTH_PLANNED = 160;
/** Turns that deal no damage lead to the same row, which is therefore worked out again from its own first guess. */
const SWEEPS = 3;
const UNKNOWN = 1e6;

/** Where a fight stands at the start of a turn. */
export interface Position {
  readonly foeHealth: number;
  readonly beat: number;
  readonly stamina: number;
}

type Foresight = (beat: Beat, opening: Fight['opening'], action: (typeof FIGHT_ACTIONS)[number]) => Exchange;

/** An exchange at its mean rolls. */
interface Play {
  readonly exchange: Exchange;
  readonly dealt: number;
  readonly costIfItLives: number;
  readonly costIfItDies: number;
  readonly sequels: readonly Sequel[];
}

/**
 * The health that a hero who plays perfectly expects to lose from any position, by dynamic programming.
 * It has a row for each point of the monster's health, and each row rests on those below.
 */
export class FightTable {
  private readonly rows: Float32Array[] = [];
  /** By beat, and within it without and then with an opening. */
  private readonly plays: readonly (readonly Play[])[];

  constructor(
    readonly beats: readonly Beat[],
    private readonly maxStamina: number,
    foresight: Foresight,
  ) {
    this.plays = beats.flatMap((beat, index) =>
      [false, true].map((opening) =>
        FIGHT_ACTIONS.map((action) => this.playOf(foresight(beat, opening, action), index)),
      ),
    );
  }

  /** The expected loss from making this exchange now, over all of its rolls, and playing perfectly afterwards. */
  costOf(exchange: Exchange, { foeHealth, beat, stamina }: Position): number {
    while (this.rows.length < foeHealth) this.addRow();
    return this.costOverRolls(this.playOf(exchange, beat), foeHealth, stamina);
  }

  private playOf(exchange: Exchange, beat: number): Play {
    return {
      exchange,
      dealt: Math.round(meanOf(exchange.dealt)),
      costIfItLives: meanOf(exchange.taken) + exchange.burden + COST_OF_A_TURN,
      costIfItDies: meanOf(exchange.takenFirst),
      sequels: exchange.windUpHolds ? [{ beat: beat + 1, odds: 1 }] : (this.beats[beat]?.sequels ?? []),
    };
  }

  private costOverRolls(play: Play, foeHealth: number, stamina: number): number {
    const [least, highest] = play.exchange.dealt;
    const most = Math.min(highest, least + MOST_HEALTH_PLANNED);
    let total = 0;
    for (let dealt = least; dealt <= most; dealt++) total += this.costAfter(play, foeHealth - dealt, stamina);
    return total / (most - least + 1);
  }

  private costAfter(play: Play, foeHealth: number, staminaBefore: number): number {
    if (foeHealth <= 0) return play.costIfItDies;
    const { staminaCost, staminaChange, opening } = play.exchange;
    const stamina = clamp(staminaBefore - staminaCost + staminaChange, 0, this.maxStamina);
    const row = this.rows[foeHealth - 1];
    let cost = play.costIfItLives;
    for (const { beat, odds } of play.sequels) {
      cost += odds * (row?.[(beat * 2 + Number(opening)) * (this.maxStamina + 1) + stamina] ?? UNKNOWN);
    }
    return cost;
  }

  private addRow(): void {
    const row = new Float32Array(this.plays.length * (this.maxStamina + 1)).fill(UNKNOWN);
    const foeHealth = this.rows.push(row);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      this.plays.forEach((plays, index) => {
        for (const play of plays) {
          if (sweep === 0 ? play.dealt > 0 : play.dealt === 0) this.improve(row, index, play, foeHealth);
        }
      });
    }
  }

  private improve(row: Float32Array, index: number, play: Play, foeHealth: number): void {
    // The mean roll will do, except where the roll decides whether the monster lives.
    const mayKill = play.exchange.dealt[1] >= foeHealth;
    for (let stamina = play.exchange.staminaCost; stamina <= this.maxStamina; stamina++) {
      const cell = index * (this.maxStamina + 1) + stamina;
      const cost = mayKill
        ? this.costOverRolls(play, foeHealth, stamina)
        : this.costAfter(play, foeHealth - play.dealt, stamina);
      if (cost < (row[cell] ?? UNKNOWN)) row[cell] = cost;
    }
  }
}
