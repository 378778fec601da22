import { z } from 'zod';
import { type LieFate, ROOM_TYPES } from '../../../src-shared/vocabulary';
import type { Immutable } from '../foundation';
import { witnessesSchema } from './witnesses';

/** What a door told when it was first seen. Nothing rewrites it. */
const toldSchema = z.strictObject({
  /** What its sign says wherever it is not hidden. */
  sign: z.enum(ROOM_TYPES),
  /** A false sign of a fight promises an elite. */
  isElite: z.boolean(),
  witnesses: witnessesSchema.nullable(),
  /** Its place among all doors, from 0 to 1. Dread hides the high end. */
  roll: z.number(),
  /** Which witnesses could have been false, for all that the player knew. */
  doubt: z.enum(['none', 'sign', 'any']),
});

export const sightingSchema = z.strictObject({
  /** The Dread at first sight. */
  dread: z.int(),
  /** A save of format 1 has none, and kept only the moment from which it follows. */
  told: toldSchema.optional(),
  /** The truth of it has been shown, and Dread has no more hold on it. */
  unmasked: z.boolean(),
  /** The truth came after the first sight, so whatever Dread had told by then was still told. */
  unmaskedLater: z.literal(true).optional(),
  /** What the hero did to learn the truth, and on which floor or in which chunk. */
  test: z.strictObject({ result: z.enum(['caught', 'wrongCall', 'keyhole']), area: z.string() }).optional(),
});

export type Told = Immutable<z.infer<typeof toldSchema>>;
export type Sighting = Immutable<z.infer<typeof sightingSchema>>;

/** With `keen` sight, a door's sound and air are true. With `clear` sight, all of it is. */
export type Sight = 'clear' | 'keen' | 'clouded';

/** Returns `known` itself where its truth has been shown already. */
export function unmasked<Known extends Sighting>(known: Known): Known {
  return known.unmasked ? known : { ...known, unmasked: true, unmaskedLater: true };
}

/** The sighting as it was before any truth that came afterwards. */
export function atFirstSight<Known extends Sighting>(known: Known): Known {
  return known.unmaskedLater ? { ...known, unmasked: false } : known;
}

export function wasCaught(sighting: Sighting | undefined): boolean {
  return sighting?.test?.result === 'caught';
}

/** What became of a door's lie, where `otherwise` is what the hero did with the room. */
export function fateOf(sighting: Sighting, otherwise: 'walkedInto' | 'passedBy'): LieFate {
  if (wasCaught(sighting)) return 'caught';
  return sighting.unmasked ? 'revealed' : otherwise;
}
