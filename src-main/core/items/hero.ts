import { z } from 'zod';
import { type Immutable, STATUSES } from '../foundation';
import { itemInstanceSchema } from './item-instance';

/** The turns that each status has left. */
export const statusesSchema = z.partialRecord(z.enum(STATUSES), z.int());

const worn = itemInstanceSchema.nullable();

export const heroSchema = z.strictObject({
  health: z.int(),
  gold: z.int(),
  score: z.int(),
  equipment: z.strictObject({ weapon: worn, armor: worn, trinket: worn }),
  bag: z.array(itemInstanceSchema),
  keys: z.array(itemInstanceSchema),
  blessings: z.array(z.string()),
  statuses: statusesSchema,
});

export type Statuses = Immutable<z.infer<typeof statusesSchema>>;
export type Hero = Immutable<z.infer<typeof heroSchema>>;

/** As `changed`, field by field: every command makes several copies. */
export function changedHero(hero: Hero, change: Partial<Hero>): Hero {
  const { health, gold, score, equipment, bag, keys, blessings, statuses } = hero;
  const copy: Required<Hero> = { health, gold, score, equipment, bag, keys, blessings, statuses };
  return Object.assign(copy, change);
}
