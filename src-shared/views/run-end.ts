import { z } from 'zod';
import { LIE_FATES, LIE_KINDS, OUTCOMES } from '../vocabulary';
import { musicViewSchema } from './audio';
import { floorMapSchema } from './floor-map';
import { artSchema, itemViewSchema, optionSchema, paletteSchema } from './parts';
import { chunkMapSchema } from './wilds';

const reckonedMapSchema = z.discriminatedUnion('kind', [floorMapSchema, chunkMapSchema]);

const deceitSchema = z.strictObject({
  /** Null for a lie that belongs to no room of the map. */
  roomId: z.string().nullable(),
  /** `witness` is a false sound or air beside a true sign. */
  kind: z.enum([...LIE_KINDS, 'witness', 'hidden']),
  /** Null for what could not be called. */
  fate: z.enum(LIE_FATES).nullable(),
  text: z.string(),
  /** What gave it away. */
  flaw: z.string().nullable(),
});

export const reckonedFloorSchema = z.strictObject({
  floor: z.number(),
  told: reckonedMapSchema,
  truth: reckonedMapSchema,
  deceits: z.array(deceitSchema),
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

export type Deceit = z.infer<typeof deceitSchema>;
export type ReckonedFloor = z.infer<typeof reckonedFloorSchema>;
export type RunEndView = z.infer<typeof runEndViewSchema>;
