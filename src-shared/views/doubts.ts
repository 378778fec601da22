import { z } from 'zod';
import { WITNESSED_TYPES } from '../vocabulary';
import { signFaceSchema } from './floor-map';
import { optionSchema } from './parts';
import { roomKindSchema, witnessesSchema } from './witnesses';

/** A door that can be called a lie, or looked through. Its options are apart from the numbered choices. */
export const doubtSchema = z.strictObject({
  doorId: z.string(),
  title: z.string(),
  sign: signFaceSchema,
  witnesses: witnessesSchema.nullable(),
  /** Which of its witnesses can be false. */
  rule: z.string(),
  options: z.array(optionSchema),
});

/** What came of the call or the look that was the last command. */
export const verdictSchema = z.strictObject({
  doorId: z.string(),
  result: z.enum(['caught', 'wrongCall', 'keyhole']),
  headline: z.string(),
  text: z.string(),
  told: signFaceSchema,
  truth: signFaceSchema,
});

/** How many rooms of a type the floor has, beside how many have been seen and how many signs claim to be one. */
export const tallyRowSchema = roomKindSchema.extend({
  type: z.enum(WITNESSED_TYPES),
  total: z.number(),
  seen: z.number(),
  claimed: z.number(),
  description: z.string(),
});

export type Doubt = z.infer<typeof doubtSchema>;
export type DoorVerdict = z.infer<typeof verdictSchema>;
export type TallyRowView = z.infer<typeof tallyRowSchema>;
