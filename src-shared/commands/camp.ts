import { z } from 'zod';
import { id } from './id';

export const MAX_SEED_LENGTH = 200;
export const seedSchema = z.string().trim().min(1).max(MAX_SEED_LENGTH);

/** What a player can do between runs. An `itemId` here is the id of a pack's entry. */
export const campCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('startRun'),
    dungeonId: id,
    /** A run whose seed is chosen is practice. */
    seed: seedSchema.optional(),
  }),
  z.strictObject({ type: z.literal('returnToCamp') }),
  z.strictObject({ type: z.literal('runAgain') }),
  z.strictObject({ type: z.literal('endPlaytest') }),
  z.strictObject({ type: z.literal('chooseHero'), heroId: id }),
  z.strictObject({ type: z.literal('packItem'), itemId: id }),
  z.strictObject({ type: z.literal('unpackItem'), itemId: id }),
  z.strictObject({ type: z.literal('buyItem'), itemId: id }),
  z.strictObject({ type: z.literal('sellItem'), itemId: id }),
  z.strictObject({ type: z.literal('sellValuables') }),
  z.strictObject({ type: z.literal('buyBackItem'), itemId: id }),
]);

export type CampCommand = z.infer<typeof campCommandSchema>;
