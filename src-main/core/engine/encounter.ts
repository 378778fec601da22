import { z } from 'zod';
import { fightSchema } from '../combatant';
import type { Immutable } from '../foundation';

/** An event that an effect led on to. Unlike a room's, it cannot be walked past. */
const chainedEventSchema = z.strictObject({ kind: z.literal('event'), eventId: z.string() });

/** What a slain elite offers. `stream` names the stream that it is dealt from. */
const pickSchema = z.strictObject({ kind: z.literal('pick'), stream: z.string() });

/** The hero has a skill too many, and must give one up. */
const surplusSchema = z.strictObject({ kind: z.literal('surplus') });

export const encounterSchema = z.discriminatedUnion('kind', [
  fightSchema,
  chainedEventSchema,
  pickSchema,
  surplusSchema,
]);

/** An encounter that waits for the present one to end. */
export const waitingEncounterSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('ambush'), monsterId: z.string() }),
  chainedEventSchema,
  pickSchema,
]);

export type WaitingEncounter = Immutable<z.infer<typeof waitingEncounterSchema>>;
