import { z } from 'zod';
import { sightingSchema } from '../../dread';
import type { Immutable } from '../../foundation';
import { dungeonStateSchema } from './state';

/** How many rooms the hero had entered by then. It puts sightings and entries in order. */
const visit = z.int();

const roomSightingSchema = sightingSchema.extend({ visit });

const entrySchema = z.strictObject({
  visit,
  /** The Dread with which the hero came through the door. */
  dread: z.int(),
});

/** A dungeon, with what this hero has seen and done in it. Both records are by room id. */
export const dungeonPlaceSchema = z.strictObject({
  kind: z.literal('dungeon'),
  dungeon: dungeonStateSchema,
  sightings: z.record(z.string(), roomSightingSchema),
  entries: z.record(z.string(), entrySchema),
  /** Each as `roomId/sceneryId`, and then `/useId` where the use has one. */
  usedScenery: z.array(z.string()),
});

export type RoomSighting = Immutable<z.infer<typeof roomSightingSchema>>;
export type DungeonPlace = Immutable<z.infer<typeof dungeonPlaceSchema>>;
