import { z } from 'zod';
import { type Immutable, MAX_DREAD } from '../foundation';
import { fightLieSchema } from './fight-lies';

export const dreadStateSchema = z.strictObject({
  level: z.int(),
  /** For how many more new rooms the lies are cleared. */
  truthRooms: z.int(),
  /** The hero has moved at 100 Dread, and the Watcher attacks as soon as nothing else does. */
  watcherDue: z.boolean(),
  /** How often the Watcher has been driven off. */
  watcherReturns: z.int(),
  /** The lies of fights that are over and done with, oldest first. */
  fightLies: z.array(fightLieSchema).optional(),
  wrongFightCalls: z.int().optional(),
});

export type DreadState = Immutable<z.infer<typeof dreadStateSchema>>;

export function isWatcherAwake(dread: DreadState): boolean {
  return dread.level >= MAX_DREAD;
}
