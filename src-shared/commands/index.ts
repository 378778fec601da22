import { z } from 'zod';
import { campCommandSchema } from './camp';
import { runCommandSchema } from './run';
import { saveAnswerSchema } from './saves';
import { wildsCommandSchema } from './wilds';

export const commandSchema = z.discriminatedUnion('type', [
  runCommandSchema,
  wildsCommandSchema,
  campCommandSchema,
  saveAnswerSchema,
]);

export type Command = z.infer<typeof commandSchema>;
