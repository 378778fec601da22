import { createRNG, type Dice, diceFrom, type SeededRNG } from '../foundation';

/** Every way in which the rules reach for what the player cannot know. Play gives the truth, and a forecast does not. */
export interface Luck {
  /** For what a seed holds and nobody can weigh beforehand: loot, a monster's health, ids. */
  stream(label: string): SeededRNG;
  /** The same label gives the same dice, which go on from their last throw. */
  dice(label: string, side: 'hero' | 'foes'): Dice;
  /** For picking a foe's next move. Null leaves it open, for a search that then tries each with `planIntent`. */
  intents(label: string): Dice | null;
  /** Something that is already so, but has not been shown. `guesses` are what it could be, by what has. */
  unseen<Value>(truth: () => Value, guesses: () => readonly Value[]): Value;
}

export function luckOfSeed(seed: string): Luck {
  const root = createRNG(seed);
  const thrown = new Map<string, Dice>();
  function dice(label: string): Dice {
    const known = thrown.get(label) ?? diceFrom(root.stream(label));
    thrown.set(label, known);
    return known;
  }
  return { stream: (label) => root.stream(label), dice, intents: dice, unseen: (truth) => truth() };
}
