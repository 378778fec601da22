import {
  clamp,
  createRNG,
  type Dice,
  diceFrom,
  type Range,
  type SeededRNG,
  sum,
  toRange,
} from '../foundation';
import type { Situation } from './command-rule';
import type { Luck } from './luck';
import type { Step } from './open-step';
import { openStep } from './step';

/** Past this many branches, only the extremes are tried. */
export const MOST_BRANCHES = 256;

/** The effects and events that all the branches of one command may come to, so that no pack can stall a view. */
const MOST_WORK = 40_000;

export interface Branch<Value> {
  readonly value: Value;
  readonly chance: number;
}

export interface Branches<Value> {
  readonly branches: readonly Branch<Value>[];
  /** Some branch was left out, or rests on a guess. */
  readonly isUncertain: boolean;
  /** Some branch drew on loot, or on something else that cannot be weighed. */
  readonly drewSecret: boolean;
}

/** Stands in for the seed, so that nothing that the seed holds can show in a forecast. */
const DECOY = createRNG('forecast');

/** Every way; or only the ends of the rolls, with every way of the chances; or only the ends of both. */
type Reach = 'every' | 'chances' | 'extremes';

/** Follows one path through a command's chances, and notes each fork on it. */
class PathLuck implements Luck {
  readonly widths: number[] = [];
  probability = 1;
  isGuess = false;
  drewSecret = false;
  /** Where only the ends are tried, all throws of one kind by one side go the same way. */
  readonly #decided = new Map<string, number>();

  constructor(
    private readonly path: readonly number[],
    private readonly reach: Reach,
  ) {}

  stream(label: string): SeededRNG {
    this.drewSecret = true;
    return DECOY.stream(label);
  }

  intents(label: string): Dice {
    return diceFrom(DECOY.stream(label));
  }

  unseen<Value>(_truth: () => Value, guesses: () => readonly Value[]): Value {
    this.isGuess = true;
    return this.#weighted(guesses(), () => 1, `unseen/${this.widths.length}`);
  }

  dice(_label: string, side: string): Dice {
    return {
      roll: (amount) => this.#roll(toRange(amount), side),
      chance: (chance) =>
        this.#weighted([true, false], (way) => clamp(way ? chance : 1 - chance, 0, 1), `${side}/chance`),
      pick: (entries) => this.#weighted(entries, () => 1, `${side}/pick`),
      weighted: (entries, weightOf) => this.#weighted(entries, weightOf, `${side}/weighted`),
      secret: (label) => this.stream(label),
    };
  }

  #fork(width: number, chanceOf: (index: number) => number): number {
    if (width === 1) return 0;
    const index = this.path[this.widths.length] ?? 0;
    this.widths.push(width);
    this.probability *= chanceOf(index);
    return index;
  }

  #forkOnce(kind: string, width: number, chanceOf: (index: number) => number): number {
    const key = `${kind}/${width}`;
    const index = this.#decided.get(key) ?? this.#fork(width, chanceOf);
    this.#decided.set(key, index);
    return index;
  }

  #roll([lowest, highest]: Range, side: string): number {
    if (lowest === highest) return lowest;
    const width = highest - lowest + 1;
    if (this.reach === 'every') return lowest + this.#fork(width, () => 1 / width);
    return this.#forkOnce(`${side}/${lowest < 0 ? 'loss' : 'gain'}`, 2, () => 0.5) === 0 ? lowest : highest;
  }

  #weighted<Entry>(entries: readonly Entry[], weightOf: (entry: Entry) => number, kind: string): Entry {
    const weighted = entries
      .map((entry) => ({ entry, weight: weightOf(entry) }))
      .filter(({ weight }) => weight > 0);
    const possible = weighted.length > 0 ? weighted : entries.map((entry) => ({ entry, weight: 1 }));
    const total = sum(possible.map(({ weight }) => weight));
    const chanceOf = (index: number): number => (possible[index]?.weight ?? 0) / total;
    const { length } = possible;
    const chosen =
      possible[
        this.reach === 'extremes' ? this.#forkOnce(kind, length, chanceOf) : this.#fork(length, chanceOf)
      ];
    if (!chosen) throw new RangeError('Cannot pick from an empty list');
    return chosen.entry;
  }
}

/** The path after this one, like the next reading of an odometer, or null after the last. */
function nextPath(path: readonly number[], widths: readonly number[]): number[] | null {
  const last = widths.findLastIndex((width, depth) => (path[depth] ?? 0) + 1 < width);
  return last < 0
    ? null
    : widths.slice(0, last + 1).map((_, depth) => (path[depth] ?? 0) + Number(depth === last));
}

function walk<Value>(
  situation: Situation,
  play: (step: Step) => Value,
  reach: Reach,
  most: number,
): Branches<Value> & { readonly isWhole: boolean } {
  const branches: Branch<Value>[] = [];
  let [isUncertain, drewSecret, work] = [reach !== 'every', false, 0];
  let path: number[] | null = [];
  while (path && branches.length < most && work <= MOST_WORK) {
    const luck: PathLuck = new PathLuck(path, reach);
    const step = openStep(situation, luck);
    branches.push({ value: play(step), chance: luck.probability });
    // The forks on one path tell that there are too many, long before they are counted.
    if (reach !== 'extremes' && luck.widths.reduce((product, width) => product * width, 1) > most) break;
    isUncertain ||= luck.isGuess || step.loot === 'read';
    drewSecret ||= luck.drewSecret;
    work += step.chain.resolved + step.bus.events.length;
    path = nextPath(path, luck.widths);
  }
  return { branches, isUncertain, drewSecret, isWhole: path === null };
}

/** Plays the real rules through every way that their rolls and chances can go. */
export function branchesOf<Value>(
  situation: Situation,
  play: (step: Step) => Value,
  most = MOST_BRANCHES,
): Branches<Value> {
  const every = walk(situation, play, 'every', most);
  if (every.isWhole) return every;
  const chances = walk(situation, play, 'chances', most);
  return chances.isWhole ? chances : walk(situation, play, 'extremes', most);
}
