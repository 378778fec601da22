import { z } from 'zod';
import { OUTCOMES } from '../vocabulary';
import { musicViewSchema } from './audio';
import { floorMapSchema } from './floor-map';
import { artSchema, itemViewSchema, optionSchema, paletteSchema } from './parts';
import { chunkMapSchema } from './wilds';

const reckonedMapSchema = z.discriminatedUnion('kind', [floorMapSchema, chunkMapSchema]);

export const reckonedFloorSchema = z.strictObject({
  floor: z.number(),
  told: reckonedMapSchema,
  truth: reckonedMapSchema,
  /** The rooms on which the two maps differ. */
  deceits: z.array(z.strictObject({ roomId: z.string(), kind: z.enum(['lie', 'hidden']), text: z.string() })),
});

export const runEndViewSchema = z.strictObject({
  kind: z.literal('end'),
  outcome: z.enum(OUTCOMES),
  headline: z.string(),
  summary: z.string(),
  art: artSchema,
  palette: paletteSchema,
  music: musicViewSchema,
  seed: z.string(),
  figures: z.array(z.strictObject({ label: z.string(), value: z.string() })),
  /** What was carried out, or what was lost. */
  haul: z.strictObject({ heading: z.string(), gold: z.number(), items: z.array(itemViewSchema) }),
  reckoning: z.array(reckonedFloorSchema),
  /** What the run has opened or earned at camp. */
  news: z.array(z.string()),
  choices: z.array(optionSchema),
});

export type ReckonedFloor = z.infer<typeof reckonedFloorSchema>;
export type RunEndView = z.infer<typeof runEndViewSchema>;
