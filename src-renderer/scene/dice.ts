import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Seeded chance for the look of things. It has no bearing on the game. */
export interface Dice {
  readonly between: (lowest: number, highest: number) => number;
  readonly chance: (probability: number) => boolean;
  readonly pick: <Entry>(entries: readonly Entry[]) => Entry | undefined;
}

export function createDice(seed: string): Dice {
  const hash = Array.from(seed).reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 7);
  const generator = mersenne(hash);
  const next = (): number => uniformFloat32(generator);
  return {
    between: (lowest, highest) => lowest + next() * (highest - lowest),
    chance: (probability) => next() < probability,
    pick: (entries) => entries[Math.floor(next() * entries.length)],
  };
}
