import { z } from 'zod';
import type { Immutable } from '../foundation';

/** How things stood when something was first seen. It fixes for good whether Dread lies about it. */
export const sightingSchema = z.strictObject({
  dread: z.int(),
  /** Bought truth has shown it for what it is, and Dread has no more hold on it. */
  unmasked: z.boolean(),
  /** The truth came after the first sight, so whatever Dread had told by then was still told. */
  unmaskedLater: z.literal(true).optional(),
});

export type Sighting = Immutable<z.infer<typeof sightingSchema>>;

export type Sight = 'clear' | 'clouded';

/** Returns `known` itself where another look changes nothing. */
export function sightingAfter(known: Sighting | undefined, dread: number, sight: Sight): Sighting {
  const unmasked = sight === 'clear';
  if (!known) return { dread, unmasked };
  return unmasked && !known.unmasked ? { ...known, unmasked, unmaskedLater: true } : known;
}

/** The sighting as it was before any truth that was bought afterwards. */
export function firstSighting<Known extends Sighting>(known: Known): Known {
  return known.unmaskedLater ? { ...known, unmasked: false } : known;
}
