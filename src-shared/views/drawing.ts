import { z } from 'zod';
import { FINISHES, POSES } from '../vocabulary';

const pointSchema = z.tuple([z.number(), z.number()]);

const shapeSchema = z.strictObject({
  colour: z.string(),
  finish: z.enum(FINISHES),
  /** Each is x, y, x, y and so on, from the part's joint. They are closed, unless the finish is `line`. */
  outlines: z.array(z.array(z.number())),
});

const partSchema = z.strictObject({
  id: z.string(),
  on: z.string().nullable(),
  at: pointSchema,
  turn: z.number(),
  sway: z.number(),
  layer: z.number(),
  isFoot: z.boolean(),
  /** Within this distance of its joint it has no ink, so that it seems to grow from the part that it is on. */
  seam: z.number(),
  shapes: z.array(shapeSchema),
});

/** A figure as the painter needs it: numbers and colours only. A part comes after the one that it is on. */
export const drawingSchema = z.strictObject({
  parts: z.array(partSchema),
  poses: z.partialRecord(z.enum(POSES), z.record(z.string(), z.number())),
  opacity: z.number(),
});

export type DrawnShape = z.infer<typeof shapeSchema>;
export type DrawnPart = z.infer<typeof partSchema>;
export type Drawing = z.infer<typeof drawingSchema>;
