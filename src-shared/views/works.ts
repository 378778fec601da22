import { z } from 'zod';
import { artSchema, badgeSchema, choiceSchema } from './parts';

/** `x`, `y` and `size` are in hundredths of the camp's picture. */
const buildingSchema = z.strictObject({
  figure: z.string().nullable(),
  x: z.number(),
  y: z.number(),
  size: z.number(),
});

export const workViewSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  art: artSchema,
  building: buildingSchema.nullable(),
  /** `ready` can be built now, and `wanting` lacks gold or a material. */
  state: z.enum(['built', 'ready', 'wanting', 'locked']),
  gold: z.number(),
  /** What it does, a sentence each. */
  gives: z.array(z.string()),
  favours: z.array(badgeSchema),
  /** What it takes from the stash, and where that is found. */
  materials: z.array(badgeSchema),
  /** Building it, or once it stands, using it. */
  choices: z.array(choiceSchema),
});

export const contractViewSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  art: artSchema,
  terms: z.array(z.string()),
  reward: z.string(),
  swap: choiceSchema,
});

/** A contract that this run could fulfil, or could have. */
export const contractProgressSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  art: artSchema,
  /** `met` needs only the way out. */
  state: z.enum(['met', 'open', 'lost']),
  explanation: z.string(),
});

export type WorkView = z.infer<typeof workViewSchema>;
export type ContractView = z.infer<typeof contractViewSchema>;
export type ContractProgress = z.infer<typeof contractProgressSchema>;
