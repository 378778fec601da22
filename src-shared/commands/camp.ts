import { z } from 'zod';
import { id } from './id';

/** What a player can do between runs. */
export const campCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('startRun'), dungeonId: id, seed: z.string().min(1).max(200).optional() }),
  z.strictObject({ type: z.literal('returnToCamp') }),
]);
