import { z } from 'zod';
import { RANKS } from '../../../src-shared/vocabulary';
import type { Immutable } from '../foundation';
import { itemInstanceSchema } from '../hero';

const heldStatusSchema = z.strictObject({
  id: z.string(),
  stacks: z.int(),
  /** Null for one that lasts the fight. */
  turns: z.int().nullable(),
});

/** The skill that a combatant has chosen and paid for. Until the turn that it lands on, it is being wound up. */
const planSchema = z.strictObject({ skillId: z.string(), landsOn: z.int(), cost: z.int() });

const combatantSchema = z.strictObject({
  /** Its entry: a hero's or a monster's. */
  templateId: z.string(),
  health: z.int(),
  stamina: z.int(),
  /** Sorted by id. */
  statuses: z.array(heldStatusSchema),
  cooldowns: z.array(z.strictObject({ skillId: z.string(), readyOn: z.int() })),
  plan: planSchema.nullable(),
  gone: z.enum(['dead', 'left']).nullable(),
});

const worn = itemInstanceSchema.nullable();

export const heroSchema = combatantSchema.extend({
  gold: z.int(),
  score: z.int(),
  equipment: z.strictObject({
    weapon: worn,
    armor: worn,
    trinket: worn,
    trinket2: worn.default(null),
    trinket3: worn.default(null),
  }),
  bag: z.array(itemInstanceSchema),
  keys: z.array(itemInstanceSchema),
  blessings: z.array(z.string()),
  learned: z.array(z.string()),
  /** The skills that were given up, each by its first form. */
  forgone: z.array(z.string()).default([]),
});

/** The hero whom a shade looks like, and the gear that it fights with. */
const guiseSchema = z.strictObject({ heroId: z.string(), itemIds: z.array(z.string()) });

const foeSchema = combatantSchema.extend({
  /** Names the monster's own streams, which stay the same from one meeting to the next. */
  instanceId: z.string(),
  rank: z.enum(RANKS),
  /** Scales its health and damage. */
  might: z.number(),
  /** Its maximum health, before any modifier. */
  baseHealth: z.int(),
  /** Its place in the monster's `phases`. Null until the first begins. */
  phase: z.int().nullable(),
  /** How far it has come through its cycle, in this phase. */
  movesBegun: z.int(),
  summonedBy: z.int().nullable(),
  guise: guiseSchema.optional(),
  /** Set while its intent can be called. `claim` is the false move that it shows in place of `moveId`. */
  told: z
    .union([z.strictObject({ claim: z.null() }), z.strictObject({ claim: planSchema, moveId: z.string() })])
    .optional(),
  /** Set on a phantom, which shares the `instanceId` of the foe that it copies. */
  phantom: z.strictObject({ hasAttacked: z.boolean() }).optional(),
  /** For all that the hero has been shown, it could be a phantom. */
  isSuspect: z.literal(true).optional(),
});

export const fightSchema = z.strictObject({
  kind: z.literal('fight'),
  /** Names this meeting's random streams. */
  id: z.string(),
  /** The leader's. */
  rank: z.enum(RANKS),
  /** Where the leader lives. One that came to the hero has no lair, and cannot be fled. */
  lairId: z.string().nullable(),
  /** Counts from 1. It is 0 while the fight begins. */
  turn: z.int(),
  /** One that is gone keeps its place, so that a foe's number never changes. */
  foes: z.tuple([foeSchema], foeSchema),
  /** The leader's `instanceId`, once a phantom has shuffled the row. Left out, the leader is first. */
  leaderId: z.string().optional(),
  /** The `instanceId` of each foe that gains a phantom as the next turn begins. */
  phantomsDue: z.array(z.string()).optional(),
  /** A right call has had its stamina. */
  isCallPaid: z.literal(true).optional(),
  /** Those of the skill in use. There are none between commands. */
  tags: z.array(z.string()),
});

export type HeldStatus = Immutable<z.infer<typeof heldStatusSchema>>;
export type Combatant = Immutable<z.infer<typeof combatantSchema>>;
export type Hero = Immutable<z.infer<typeof heroSchema>>;
export type Guise = Immutable<z.infer<typeof guiseSchema>>;
export type Foe = Immutable<z.infer<typeof foeSchema>>;
export type Fight = Immutable<z.infer<typeof fightSchema>>;
