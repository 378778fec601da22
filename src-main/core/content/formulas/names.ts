/** Every name that a formula may use. */

export const VARIABLES = [
  'stacks',
  'amount',
  'roll',
  'hits',
  'turn',
  'foes',
  'dread',
  'tier',
  'floor',
  'gold',
  'bag',
  'liesCaught',
  'wager',
] as const;

/** Whom a formula can ask about, as in `other.health`. */
export const SUBJECTS = ['self', 'other', 'target', 'hero'] as const;

/** What can be asked of a subject, besides any stat. */
export const VITALS = ['health', 'stamina'] as const;

/** The questions that take one name in quotes, as in `flag('x')`. */
export const QUERIES = ['counter', 'flag', 'has', 'tagged'] as const;

export type Variable = (typeof VARIABLES)[number];
export type Subject = (typeof SUBJECTS)[number];
export type Query = (typeof QUERIES)[number];
