import { z } from 'zod';
import { campCommandSchema } from './camp';
import { runCommandSchema } from './run';
import { wildsCommandSchema } from './wilds';

export const commandSchema = z.discriminatedUnion('type', [
  runCommandSchema,
  wildsCommandSchema,
  campCommandSchema,
]);

export type Command = z.infer<typeof commandSchema>;
