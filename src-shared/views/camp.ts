import { z } from 'zod';
import { artSchema, paletteSchema } from './parts';

const dungeonCardSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  floorCount: z.number(),
  art: artSchema,
  palette: paletteSchema,
  /** What must be done before it opens, or null when it is open. */
  locked: z.string().nullable(),
});

export const campViewSchema = z.strictObject({
  kind: z.literal('camp'),
  dungeons: z.array(dungeonCardSchema),
});

export type DungeonCard = z.infer<typeof dungeonCardSchema>;
export type CampView = z.infer<typeof campViewSchema>;
