import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Amount } from './numbers';

/** A stream of random numbers. What a named stream holds does not depend on any draw from its parent. */
export interface SeededRNG {
  /** The seed of the root stream. */
  readonly seed: string;
  /** `stream('a').stream('b')` and `stream('a/b')` are the same stream. */
  stream(label: string): SeededRNG;
  /** From 0 up to, but never, 1. */
  next(): number;
  /** Both ends are included. */
  int(lowest: number, highest: number): number;
  roll(amount: Amount): number;
  chance(probability: number): boolean;
  pick<Entry>(entries: readonly Entry[]): Entry;
  /** Where every weight is 0, all entries are as likely. */
  weighted<Entry>(entries: readonly Entry[], weightOf: (entry: Entry) => number): Entry;
  shuffled<Entry>(entries: readonly Entry[]): Entry[];
}

/** The running hash of a stream's path. It has two lanes, so that no two paths share one in practice. */
type PathHash = readonly [number, number];

const ROOT_HASH: PathHash = [0x6a09e667, 0x3c6ef372];
const PATH_SEPARATOR = '/'.charCodeAt(0);
const UINT32_COUNT = 0x1_0000_0000;

export function createRNG(seed: string | number): SeededRNG {
  const text = String(seed);
  // The length keeps the seed "a/b" apart from the stream "b" of the seed "a".
  return new Stream(text, extendPath(ROOT_HASH, `${text.length}:${text}`));
}

function extendPath(hash: PathHash, label: string): PathHash {
  let [left, right] = hash;
  for (let index = -1; index < label.length; index++) {
    const code = index < 0 ? PATH_SEPARATOR : label.charCodeAt(index);
    left = Math.imul(left ^ code, 0x9e3779b1);
    left ^= left >>> 15;
    right = Math.imul(right ^ code, 0x85ebca77) + left;
    right ^= right >>> 13;
  }
  return [left, right];
}

/** Spreads each bit over the whole word, so that labels one character apart give unrelated streams. */
function avalanche(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

function generatorFor([left, right]: PathHash): RandomGenerator {
  const first = avalanche(left + avalanche(right));
  const second = avalanche(right + first + 0x9e3779b9);
  return xoroshiro128plusFromState([first, second, avalanche(first + second) | 1, avalanche(first - second)]);
}

class Stream implements SeededRNG {
  readonly seed: string;
  private readonly hash: PathHash;
  // Many streams exist only to name others, so the generator waits for the first draw.
  private generator: RandomGenerator | undefined;

  constructor(seed: string, hash: PathHash) {
    this.seed = seed;
    this.hash = hash;
  }

  stream(label: string): SeededRNG {
    return new Stream(this.seed, extendPath(this.hash, label));
  }

  next(): number {
    this.generator ??= generatorFor(this.hash);
    return (this.generator.next() >>> 0) / UINT32_COUNT;
  }

  int(lowest: number, highest: number): number {
    return lowest + Math.floor(this.next() * (highest - lowest + 1));
  }

  roll(amount: Amount): number {
    return typeof amount === 'number' ? amount : this.int(amount[0], amount[1]);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Entry>(entries: readonly Entry[]): Entry {
    const entry = entries[this.int(0, entries.length - 1)];
    if (entry === undefined) throw new RangeError('Cannot pick from an empty list');
    return entry;
  }

  weighted<Entry>(entries: readonly Entry[], weightOf: (entry: Entry) => number): Entry {
    let remaining = this.next() * entries.reduce((total, entry) => total + weightOf(entry), 0);
    for (const entry of entries) {
      remaining -= weightOf(entry);
      if (remaining < 0) return entry;
    }
    return this.pick(entries);
  }

  shuffled<Entry>(entries: readonly Entry[]): Entry[] {
    const pile = [...entries];
    const dealt: Entry[] = [];
    while (pile.length > 0) dealt.push(...pile.splice(this.int(0, pile.length - 1), 1));
    return dealt;
  }
}
