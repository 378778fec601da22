import { z } from 'zod';
import { id } from './id';

export const HEADINGS = ['north', 'east', 'south', 'west'] as const;

export const headingSchema = z.enum(HEADINGS);

/** A tile of a chunk, or a chunk of the Wilds: `[x, y]`, where east is +x and south is +y. */
export const pointSchema = z.tuple([z.int(), z.int()]).readonly();

export const MOST_LEAGUES = 100;
const leagues = z.int().min(1).max(MOST_LEAGUES);

/** What an outing is for: a keep so far from home, a keep that holds an item, or so many leagues of new land. */
export const aimSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('keep'), leagues }),
  z.strictObject({ type: z.literal('prize'), itemId: id }),
  z.strictObject({ type: z.literal('frontier'), leagues }),
]);

/** `from` is home, or the chunk of a woken waystone. */
export const outingSchema = z.strictObject({ aim: aimSchema, from: pointSchema });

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
export type Aim = z.infer<typeof aimSchema>;
export type Outing = z.infer<typeof outingSchema>;
