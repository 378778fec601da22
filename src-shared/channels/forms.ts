import { z } from 'zod';
import { controlSchema, formulaFaultSchema, pickablesSchema } from '../views/forms';

const LONGEST_TEXT = 100_000;

export const formChannels = {
  /** Of a kind of entry, or `pack` for a manifest, or a file of tuning such as `configs/dread`. */
  getForm: { request: z.strictObject({ of: z.string() }), response: controlSchema },
  /** What the pack can name: its own entries, loaded or not, its dependencies' and the base game's. */
  getPickables: { request: z.strictObject({ key: z.string() }), response: pickablesSchema },
  /** The first thing that the loader would say of it, if it were written in that pack. */
  checkFormula: {
    request: z.strictObject({
      key: z.string(),
      text: z.string().max(LONGEST_TEXT),
      /** The text is a summary, with its formulas in braces. */
      hasHoles: z.boolean(),
    }),
    response: formulaFaultSchema.nullable(),
  },
};
