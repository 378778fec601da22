import { z } from 'zod';
import { fightSchema } from '../combatant';
import type { Immutable } from '../foundation';

/** An event that an effect led on to. Unlike a room's, it cannot be walked past. */
const chainedEventSchema = z.strictObject({ kind: z.literal('event'), eventId: z.string() });

export const encounterSchema = z.discriminatedUnion('kind', [fightSchema, chainedEventSchema]);

/** An encounter that waits for the present one to end. */
export const waitingEncounterSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('ambush'), monsterId: z.string() }),
  chainedEventSchema,
]);

export type WaitingEncounter = Immutable<z.infer<typeof waitingEncounterSchema>>;
