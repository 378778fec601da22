import { z } from 'zod';
import { chestSchema, placedEventSchema, restingPlaceSchema } from '../../features';
import { type Immutable, lootDropSchema } from '../../foundation';

const lootFields = { loot: z.array(lootDropSchema), lootCollected: z.boolean() };

const combatSchema = z.strictObject({
  type: z.literal('combat'),
  enemyTemplateId: z.string(),
  enemyInstanceId: z.string(),
  isElite: z.boolean(),
  defeated: z.boolean(),
  ...lootFields,
  /** The elite that takes the room if the hero arrives on its floor with at least this much Dread. */
  elite: z.strictObject({ templateId: z.string(), fromDread: z.int() }).nullable(),
  /** A group's, in place of the monster's own. An elite that takes the room does not inherit it. */
  escort: z.array(z.string()).optional(),
  passive: z.boolean(),
  /** The health that it lacks from fights that the hero fled, and how many there were. */
  wounds: z.int(),
  bouts: z.int(),
});

const extractionCostSchema = z.strictObject({
  /** `item` is a fee in gold that an item of its worth may pay. */
  type: z.enum(['free', 'gold', 'item']),
  /** The least that it costs. */
  goldAmount: z.int().optional(),
  goldPercent: z.number().optional(),
});

const stairwellSchema = z.strictObject({
  type: z.literal('stairwell'),
  canExtract: z.boolean(),
  extractionCost: extractionCostSchema.nullable(),
  leadsToNextFloor: z.boolean(),
});

const retreatCostSchema = z.strictObject({
  goldAmount: z.int(),
  goldPercent: z.number(),
  canPayWithItem: z.boolean(),
});

const thresholdSchema = z.strictObject({
  type: z.literal('threshold'),
  retreatCost: retreatCostSchema,
  bossReady: z.boolean(),
  warningText: z.string(),
});

const bossSchema = z.strictObject({
  type: z.literal('boss'),
  bossTemplateId: z.string(),
  bossInstanceId: z.string(),
  defeated: z.boolean(),
  exitUnlocked: z.boolean(),
  ...lootFields,
});

export const roomContentsSchema = z.discriminatedUnion('type', [
  combatSchema,
  chestSchema,
  placedEventSchema,
  restingPlaceSchema,
  z.strictObject({ type: z.literal('passage') }),
  stairwellSchema,
  thresholdSchema,
  bossSchema,
]);

export type RoomContents = Immutable<z.infer<typeof roomContentsSchema>>;
export type CombatRoomContents = Immutable<z.infer<typeof combatSchema>>;
export type StairwellRoomContents = Immutable<z.infer<typeof stairwellSchema>>;
export type ThresholdRoomContents = Immutable<z.infer<typeof thresholdSchema>>;
export type BossRoomContents = Immutable<z.infer<typeof bossSchema>>;
export type ExtractionCostState = Immutable<z.infer<typeof extractionCostSchema>>;
export type RetreatCostState = Immutable<z.infer<typeof retreatCostSchema>>;
