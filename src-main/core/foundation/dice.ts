import type { SeededRNG } from './rng';

/** Chance that the player can weigh: a roll, a chance, a pick. Play draws it from a stream, and a forecast tries every way. */
export interface Dice extends Pick<SeededRNG, 'roll' | 'chance' | 'pick' | 'weighted'> {
  /** A stream for what cannot be weighed beforehand, such as loot. Each call gives another. */
  secret(label: string): SeededRNG;
}

export function diceFrom(rng: SeededRNG): Dice {
  return {
    roll: (amount) => rng.roll(amount),
    chance: (probability) => rng.chance(probability),
    pick: (entries) => rng.pick(entries),
    weighted: (entries, weightOf) => rng.weighted(entries, weightOf),
    secret: (label) => rng.stream(`${label}/${rng.next()}`),
  };
}
