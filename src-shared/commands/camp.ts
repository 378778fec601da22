import { z } from 'zod';
import { LAST_ANSWERS } from '../vocabulary';
import { id } from './id';
import { outingSchema } from './wilds';

export const MAX_SEED_LENGTH = 200;
export const seedSchema = z.string().trim().min(1).max(MAX_SEED_LENGTH);

const worksCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('buildWork'), workId: id }),
  z.strictObject({ type: z.literal('toggleFavour'), favourId: id }),
  z.strictObject({ type: z.literal('chooseKeepsake'), itemId: id }),
  z.strictObject({ type: z.literal('buyRestock') }),
  z.strictObject({ type: z.literal('swapContract'), contractId: id }),
]);

/** What a player can do between runs. An `itemId` here is the id of a pack's entry. */
export const campCommandSchema = z.discriminatedUnion('type', [
  ...worksCommandSchema.options,
  z.strictObject({
    type: z.literal('startRun'),
    dungeonId: id,
    /** A run whose seed is chosen is practice. */
    seed: seedSchema.optional(),
    /** In the Wilds. Left out, it begins at home and follows rumour. */
    outing: outingSchema.optional(),
    /** Left out, 0. */
    depth: z.int().min(0).optional(),
  }),
  z.strictObject({ type: z.literal('returnToCamp') }),
  z.strictObject({ type: z.literal('runAgain') }),
  z.strictObject({ type: z.literal('endPlaytest') }),
  z.strictObject({ type: z.literal('chooseHero'), heroId: id }),
  z.strictObject({ type: z.literal('endCampaign'), answer: z.enum(LAST_ANSWERS).optional() }),
  z.strictObject({ type: z.literal('packItem'), itemId: id }),
  z.strictObject({ type: z.literal('unpackItem'), itemId: id }),
  z.strictObject({ type: z.literal('buyItem'), itemId: id }),
  z.strictObject({ type: z.literal('sellItem'), itemId: id }),
  z.strictObject({ type: z.literal('sellValuables') }),
  z.strictObject({ type: z.literal('buyBackItem'), itemId: id }),
]);

export type CampCommand = z.infer<typeof campCommandSchema>;
export type WorksCommand = z.infer<typeof worksCommandSchema>;
