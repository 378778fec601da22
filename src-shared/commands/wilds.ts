import { z } from 'zod';

/** What a player can do only in the Wilds. */
export const wildsCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('walk'), direction: z.enum(['north', 'south', 'east', 'west']) }),
]);
