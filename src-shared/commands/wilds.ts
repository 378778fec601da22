import { z } from 'zod';

export const HEADINGS = ['north', 'east', 'south', 'west'] as const;

export const headingSchema = z.enum(HEADINGS);

/** A tile of a chunk, or a chunk of the Wilds: `[x, y]`, where east is +x and south is +y. */
export const pointSchema = z.tuple([z.int(), z.int()]).readonly();

/** What a player can do only in the Wilds. */
export const wildsCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('walk'), direction: headingSchema }),
  z.strictObject({ type: z.literal('travel'), to: pointSchema }),
  z.strictObject({
    type: z.literal('followTrail'),
    to: z.enum([...headingSchema.options, 'waystone', 'landmark']),
  }),
  z.strictObject({ type: z.literal('unlockKeep'), using: z.enum(['key', 'lockpick']) }),
  z.strictObject({ type: z.literal('leap'), chunk: pointSchema }),
]);

export type Heading = z.infer<typeof headingSchema>;
export type Point = z.infer<typeof pointSchema>;
