import { z } from 'zod';
import { campCommandSchema } from './camp';
import { runCommandSchema } from './run';
import { saveAnswerSchema } from './saves';

export const commandSchema = z.discriminatedUnion('type', [
  runCommandSchema,
  campCommandSchema,
  saveAnswerSchema,
]);

export type Command = z.infer<typeof commandSchema>;
