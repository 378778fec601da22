import type { SeededRNG } from '../../../foundation';

/** Takes a random entry out of the pile. */
export function takeFrom<Entry>(pile: Entry[], rng: SeededRNG): Entry {
  const entry = rng.pick(pile);
  pile.splice(pile.indexOf(entry), 1);
  return entry;
}

/** Deals every entry once before it deals any twice. */
export function createDeck<Entry>(entries: readonly Entry[], rng: SeededRNG): () => Entry {
  let pile: Entry[] = [];
  return () => {
    if (pile.length === 0) pile = [...entries];
    return takeFrom(pile, rng);
  };
}
