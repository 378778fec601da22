import { z } from 'zod';
import { WITNESSED_TYPES } from '../vocabulary';
import { artSchema, toneSchema } from './parts';

/** One of the four types of room, as its sign would show it. */
export const roomKindSchema = z.strictObject({ label: z.string(), art: artSchema, tone: toneSchema });

const witnessSchema = z.strictObject({
  /** The two types that it fits, in the order of `WITNESSED_TYPES`. */
  pair: z.tuple([z.enum(WITNESSED_TYPES), z.enum(WITNESSED_TYPES)]),
  kinds: z.array(roomKindSchema),
  /** Such as "Smoke". */
  text: z.string(),
  /** The pair spelt out, such as "something strange or shelter". */
  meaning: z.string(),
});

/** What a door gives away besides its sign. One of the three may be false. */
export const witnessesSchema = z.strictObject({ sound: witnessSchema, air: witnessSchema });

export type RoomKind = z.infer<typeof roomKindSchema>;
export type WitnessView = z.infer<typeof witnessSchema>;
export type WitnessesView = z.infer<typeof witnessesSchema>;
