import { z } from 'zod';
import type { Immutable } from '../foundation';

export const dreadStateSchema = z.strictObject({
  level: z.int(),
  /** For how many more new rooms the lies are cleared. */
  truthRooms: z.int(),
  /** The hero has moved at 100 Dread, and the Watcher attacks as soon as nothing else does. */
  watcherDue: z.boolean(),
  /** How often the Watcher has been driven off. */
  watcherReturns: z.int(),
});

/** How things stood when something was first seen. It fixes for good whether Dread lies about it. */
export const sightingSchema = z.strictObject({
  dread: z.int(),
  /** When bought truth showed it for what it is: from the first, or after the lie was told. */
  unmasked: z.enum(['never', 'atSight', 'later']),
});

export type DreadState = Immutable<z.infer<typeof dreadStateSchema>>;
export type Sighting = Immutable<z.infer<typeof sightingSchema>>;
