import { z } from 'zod';
import type { Immutable } from '../../foundation';

const chunkMemorySchema = z.strictObject({
  /** The fog of war, as `land/fog.ts` packs it. */
  seen: z.string().regex(/^[0-9a-f]*$/),
  /** What has been looted, answered, unlocked, woken or sighted for good, by its id in the chunk. */
  spent: z.array(z.string()),
});

/** What outlasts an expedition: the seed of the land, and what the player has changed in each chunk entered. */
export const wildsMemorySchema = z.strictObject({
  seed: z.string(),
  chunks: z.record(z.string().regex(/^-?\d+,-?\d+$/), chunkMemorySchema),
});

export type ChunkMemory = Immutable<z.infer<typeof chunkMemorySchema>>;
export type WildsMemory = Immutable<z.infer<typeof wildsMemorySchema>>;

export function untouchedWilds(seed: string): WildsMemory {
  return { seed, chunks: {} };
}
