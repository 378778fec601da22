import { z } from 'zod';
import { RANKS, STANCES } from '../vocabulary';
import { artSchema, badgeSchema, guiseSchema, optionSchema } from './parts';

/** The monster's next move as the player is told it. It may be a lie. */
const intentSchema = z.strictObject({
  moveId: z.string(),
  name: z.string(),
  detail: z.string(),
  art: artSchema,
  kind: z.enum(['attack', 'windUp', 'defend', 'other', 'stunned']),
  /** Lowest and highest damage of each hit, after armour. For a wind-up, of the blow that follows. */
  damage: z.tuple([z.number(), z.number()]),
  hits: z.number(),
  /** The stance that this move would be made from, and its words, such as "a lunge". Null for no move. */
  stance: z.enum(STANCES).nullable(),
  sort: z.string().nullable(),
});

export const foeSchema = z.strictObject({
  id: z.string(),
  /** The same for all the foes of one fight, from its start to its end. */
  fightId: z.string(),
  /** From 1. A command names its target by this, and it stays the same when another foe falls. */
  number: z.number(),
  templateId: z.string(),
  name: z.string(),
  rank: z.enum(RANKS),
  art: artSchema,
  guise: guiseSchema.optional(),
  health: z.strictObject({
    shown: z.number(),
    rough: z.boolean(),
    /** The truth lies within it. */
    range: z.tuple([z.number(), z.number()]),
    fraction: z.number(),
    text: z.string(),
  }),
  /** The range of its kind's health, which is always true. */
  lore: z.string(),
  armor: z.number(),
  badges: z.array(badgeSchema),
  intent: intentSchema,
  /** How it stands for the move that it will really make. Null while it has none to make. */
  stance: z.enum(STANCES).nullable(),
  /** False for a phantom, and the only way in which one is drawn differently. */
  castsShadow: z.boolean(),
  /** Those two in words. */
  description: z.string(),
  /** The order of its moves, once the bestiary has them. */
  pattern: z.string().nullable(),
  /** What of it can be called a lie. They take no turn, and are apart from the numbered choices. */
  calls: z.array(optionSchema),
  turn: z.number(),
});

/** What came of the call that was the last command. */
export const fightVerdictSchema = z.strictObject({
  foe: z.number(),
  kind: z.enum(['intent', 'phantom']),
  result: z.enum(['caught', 'wrongCall']),
  headline: z.string(),
  text: z.string(),
});

export type FightVerdict = z.infer<typeof fightVerdictSchema>;
export type Intent = z.infer<typeof intentSchema>;
export type FoeView = z.infer<typeof foeSchema>;
