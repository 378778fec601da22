import { z } from 'zod';
import type { Immutable } from '../foundation';

export const itemInstanceSchema = z.strictObject({
  id: z.string(),
  templateId: z.string(),
  /** Part of the free starting kit, which is never banked, sold or taken as a fee. */
  kit: z.literal(true).optional(),
});

export type ItemInstance = Immutable<z.infer<typeof itemInstanceSchema>>;
