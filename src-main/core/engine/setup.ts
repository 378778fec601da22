import { z } from 'zod';
import { outingSchema } from '../../../src-shared/commands/wilds';
import { type Immutable, MAX_DREAD } from '../foundation';
import { itemInstanceSchema } from '../hero';
import { wildsMemorySchema } from '../places/wilds';
import { stakeFields } from './stakes';

/** Kit besides the usual: the camp's favours, or what the rooms before the first would have given. */
const provisionsSchema = z.strictObject({
  itemIds: z.array(z.string()),
  flags: z.array(z.string()),
  counters: z.array(z.strictObject({ id: z.string(), value: z.int() })).optional(),
});

/** All that a run begins from. With its commands, it is a whole replay. */
export const runSetupSchema = z.strictObject({
  dungeonId: z.string(),
  seed: z.string(),
  practice: z.boolean(),
  /** Left out, the usual hero. */
  heroId: z.string().optional(),
  loadout: z.array(itemInstanceSchema),
  ...stakeFields,
  /** What earlier expeditions have changed in the Wilds. */
  wildsMemory: wildsMemorySchema.optional(),
  outing: outingSchema.optional(),
  /** The camp's favours. */
  blessings: z.array(z.string()).optional(),
  /** The Studio begins in any room, at any Dread. */
  startRoomId: z.string().optional(),
  provisions: provisionsSchema.optional(),
  dread: z.int().min(0).max(MAX_DREAD).optional(),
});

export type Provisions = Immutable<z.infer<typeof provisionsSchema>>;
export type RunSetup = Immutable<z.infer<typeof runSetupSchema>>;
