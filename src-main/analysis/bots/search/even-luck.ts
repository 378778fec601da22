import type { Luck } from '../../../core/engine';
import { createRNG, type Dice, type SeededRNG, sum, toRange } from '../../../core/foundation';

/** How high each side rolls, from 0 for its lowest to just under 1 for its highest. */
export type Rolls = Readonly<Record<'hero' | 'foes', number>>;

export const MIDDLE_ROLLS: Rolls = { hero: 0.49, foes: 0.5 };

/** One of `count` plays, which between them share out each chance evenly. `count` is a prime. */
export interface Sample {
  readonly index: number;
  readonly count: number;
}

const DECOY = createRNG('rehearsal');

/** Luck with no seed: rolls are fixed, and a chance goes by the sample. The same play always goes the same way. */
export class EvenLuck implements Luck {
  /** How many chances and picks the play has met. With none, one sample tells all. */
  forks = 0;

  constructor(
    private readonly rolls: Rolls,
    private readonly sample: Sample,
  ) {}

  stream(label: string): SeededRNG {
    return DECOY.stream(label);
  }

  /** The search picks the moves itself, so that it plays a turn once and not once for each move that may follow. */
  intents(): Dice | null {
    return null;
  }

  unseen(): never {
    throw new Error('A rehearsal has no place to look into');
  }

  dice(_label: string, side: keyof Rolls): Dice {
    return {
      roll: (amount) => {
        const [lowest, highest] = toRange(amount);
        return lowest + Math.floor(this.rolls[side] * (highest - lowest + 1));
      },
      chance: (chance) => (chance <= 0 || chance >= 1 ? chance >= 1 : this.#next() < chance),
      pick: (entries) => this.#weighted(entries, () => 1),
      weighted: (entries, weightOf) => this.#weighted(entries, weightOf),
      secret: (label) => this.stream(label),
    };
  }

  /** Each fork goes through the samples in an order of its own, so that two forks do not always agree. */
  #next(): number {
    const { index, count } = this.sample;
    const fork = this.forks++;
    return (((index * (1 + (fork % (count - 1))) + fork) % count) + 0.5) / count;
  }

  #weighted<Entry>(entries: readonly Entry[], weightOf: (entry: Entry) => number): Entry {
    const weights = entries.map(weightOf);
    let remaining = entries.length > 1 ? this.#next() * sum(weights) : 0;
    const entry = entries[weights.findIndex((weight) => (remaining -= weight) < 0)] ?? entries[0];
    if (entry === undefined) throw new RangeError('Cannot pick from an empty list');
    return entry;
  }
}

/** The same, for the picking of moves. */
export class PlanningLuck extends EvenLuck {
  override intents(): Dice {
    return this.dice('intents', 'foes');
  }
}

/** Plays once, or `count` times if the play meets any chance. The results are equally likely. */
export function sampled<Value>(
  count: number,
  luckFor: (sample: Sample) => EvenLuck,
  play: (luck: EvenLuck, sample: Sample) => Value,
): Value[] {
  const values: Value[] = [];
  for (let index = 0; index < count; index++) {
    const sample = { index, count };
    const luck = luckFor(sample);
    values.push(play(luck, sample));
    if (luck.forks === 0) break;
  }
  return values;
}
