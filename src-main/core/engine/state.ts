import { z } from 'zod';
import { OUTCOMES } from '../../../src-shared/vocabulary';
import { firedSchema, heroSchema } from '../combatant';
import { dreadStateSchema } from '../dread';
import { causeSchema, gameEventSchema, type Immutable } from '../foundation';
import { dungeonPlaceSchema } from '../places/dungeon';
import { wildsPlaceSchema } from '../places/wilds';
import { encounterSchema, waitingEncounterSchema } from './encounter';
import { stakeFields } from './stakes';
import { tallySchema } from './tally';

/** Rises whenever the same seed and commands would play out differently. A replay records it. */
export const RULES_VERSION = 2;

const placeSchema = z.discriminatedUnion('kind', [dungeonPlaceSchema, wildsPlaceSchema]);

const endingSchema = z.strictObject({
  outcome: z.enum(OUTCOMES),
  /** What killed the hero, and the monster being fought at the time. */
  cause: causeSchema.nullable(),
  killerId: z.string().nullable(),
  floor: z.int(),
  goldPaid: z.int(),
  itemPaid: z.string().nullable(),
  /** Kept for the reckoning. */
  lastPlace: placeSchema,
});

const logEntrySchema = z.strictObject({
  /** Counts through the whole run. */
  index: z.int(),
  /** The Dread at the end of the step. */
  dread: z.int(),
  event: gameEventSchema,
});

export const runStateSchema = z.strictObject({
  /** The dungeon, or the Wilds, that was entered. */
  dungeonId: z.string(),
  seed: z.string(),
  practice: z.boolean(),
  ...stakeFields,
  /** How many commands have been carried out. It is the run's only clock. */
  steps: z.int(),
  /** How deep the hero is. In the Wilds, the floor that the danger there counts as. */
  floor: z.int(),
  hero: heroSchema,
  dread: dreadStateSchema,
  encounter: encounterSchema.nullable(),
  waiting: z.array(waitingEncounterSchema),
  /** The events that effects have led to since the hero was last free to walk. Left out, none. */
  eventsInARow: z.int().optional(),
  /** Null once the run has its ending. */
  place: placeSchema.nullable(),
  ending: endingSchema.nullable(),
  flags: z.array(z.string()),
  /** Those that are not 0, sorted by id. */
  counters: z.array(z.strictObject({ id: z.string(), value: z.int() })),
  fired: firedSchema,
  /** Numbers each item that the run creates, so that no two share an id. */
  itemsMade: z.int(),
  tally: tallySchema,
  /** The latest events, for the journal. No rule reads them. */
  log: z.array(logEntrySchema),
});

export type Place = Immutable<z.infer<typeof placeSchema>>;
export type Ending = Immutable<z.infer<typeof endingSchema>>;
export type LogEntry = Immutable<z.infer<typeof logEntrySchema>>;
export type RunState = Immutable<z.infer<typeof runStateSchema>>;
