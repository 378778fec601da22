import { z } from 'zod';
import type { Immutable } from './vocabulary';

export const lootDropSchema = z.strictObject({
  id: z.string(),
  type: z.enum(['item', 'gold']),
  templateId: z.string().optional(),
  gold: z.int().optional(),
  collected: z.boolean(),
});

export type LootDropState = Immutable<z.infer<typeof lootDropSchema>>;
