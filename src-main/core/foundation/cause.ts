import { z } from 'zod';
import type { Immutable } from './vocabulary';

/** Why health or Dread changed, so that the journal can name it. */
export const causeSchema = z.union([
  z.strictObject({
    kind: z.enum([
      'monster',
      'item',
      'event',
      'blessing',
      'hero',
      'skill',
      'status',
      'stat',
      'dungeon',
      'wilds',
      'depth',
    ]),
    id: z.string(),
  }),
  z.strictObject({
    kind: z.enum([
      'room',
      'distance',
      'descent',
      'turn',
      'elite',
      'flight',
      'trap',
      'lock',
      'bossKill',
      'overtime',
      'phantom',
      'exhaustion',
      'watcher',
      'rest',
      'scenery',
      'passing',
      'entering',
      'abandon',
      'lieCaught',
      'wrongCall',
      'keyhole',
      'newSight',
      'riches',
    ]),
  }),
]);

export type Cause = Immutable<z.infer<typeof causeSchema>>;
