/** What play never passes, whatever its content says. They keep a step quick, and every figure one that a save can hold. */
export const CAPS = {
  /** Gold and score. */
  figure: 999_999_999,
  itemsMadeByCommand: 250,
  /** On the hero's key ring and on the ground where the hero stands. */
  itemsAtHand: 500,
  copiesOfBlessing: 100,
  waitingEncounters: 100,
  /** After so many, the hero may turn away. A trigger or a formula can make a loop that no reading of events shows. */
  eventsInARow: 50,
  effectsByCommand: 1000,
  /** Effects that fire triggers, whose effects fire more. Deeper would risk the stack. */
  nestedEffects: 250,
  /** Stats whose formulas ask for further stats. Deeper would risk the stack. */
  nestedStats: 16,
} as const;

/** Adds to gold or score. A figure that a save already holds past the cap is not cut down. */
export function addCapped(held: number, amount: number): number {
  const cap = Math.max(CAPS.figure, Math.abs(held));
  return Math.max(-cap, Math.min(cap, held + amount));
}
