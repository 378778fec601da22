import { z } from 'zod';
import { MAX_SEED_LENGTH } from '../commands/camp';
import { floorMapSchema } from '../views/floor-map';
import { toneSchema } from '../views/parts';
import { GEAR_TYPES } from '../vocabulary';
import { problemViewSchema } from './mods';

const MAX_RUNS = 10_000;

const subjectSchema = z.strictObject({
  /** Null, or a dungeon that is gone, stands for the first on the list. */
  dungeonId: z.string().nullable(),
  seed: z.string().min(1).max(MAX_SEED_LENGTH),
  dread: z.int().min(0).max(100),
});

const namedSchema = z.strictObject({ id: z.string(), name: z.string() });

/** Drawn over a room of the map. */
const markSchema = z.strictObject({
  roomId: z.string(),
  tone: toneSchema,
  badge: z.string(),
  note: z.string(),
});

const studioFloorSchema = z.strictObject({
  floor: z.int(),
  summary: z.string(),
  map: floorMapSchema,
  verdict: z.strictObject({ label: z.string(), tone: toneSchema, emblem: z.string() }),
  marks: z.array(markSchema),
  /** The id on this map of each room that its author drew, by the id that they gave it. */
  drawnRooms: z.record(z.string(), z.string()),
});

const studioViewSchema = z.strictObject({
  dungeons: z.array(namedSchema),
  maxSeedLength: z.int(),
  dungeonId: z.string(),
  /** Which load of the packs it is of. */
  loadNumber: z.int(),
  /** The files no longer load, and the maps are of the last version that did. */
  isOutdated: z.boolean(),
  floors: z.array(studioFloorSchema),
  /** The loader's, for every pack, and the solver's, for this dungeon and seed. Errors come first. */
  problems: z.array(problemViewSchema),
});

const chartSchema = z.strictObject({
  title: z.string(),
  /** `columns` and `curve` run from floor to floor. */
  form: z.enum(['rows', 'columns', 'curve']),
  /** The value that fills the chart. */
  max: z.number(),
  points: z.array(
    z.strictObject({ label: z.string(), value: z.number(), text: z.string(), tone: toneSchema }),
  ),
});

const progressSchema = z.strictObject({ done: z.int(), total: z.int() }).nullable();
const runsSchema = z.int().min(1).max(MAX_RUNS);

const simulationViewSchema = z.strictObject({
  bots: z.array(z.string()),
  progress: progressSchema,
  failure: z.string().nullable(),
  result: z
    .strictObject({
      dungeonId: z.string(),
      caption: z.string(),
      /** Why the figures are not those of the dungeon as it is saved now, or null where they are. */
      outdated: z.string().nullable(),
      stuckSeeds: z.array(z.string()),
      charts: z.array(chartSchema),
    })
    .nullable(),
});

const gearPlaceSchema = z.enum([...GEAR_TYPES, 'bag']);

const matchupSchema = subjectSchema.omit({ dungeonId: true }).extend({
  heroId: z.string(),
  /** The items in each place. A place that is left out holds what the hero's kit has for it. */
  gear: z.partialRecord(gearPlaceSchema, z.array(z.string())),
  monsterIds: z.tuple([z.string()], z.string()),
});

const arenaViewSchema = z.strictObject({
  /** The usual hero comes first. */
  heroes: z.array(namedSchema),
  gear: z.array(z.strictObject({ place: gearPlaceSchema, label: z.string(), items: z.array(namedSchema) })),
  monsters: z.array(namedSchema),
  maxFoes: z.int(),
  bots: z.array(z.string()),
  progress: progressSchema,
  failure: z.string().nullable(),
  result: z
    .strictObject({
      caption: z.string(),
      /** The command line that prints the same figures. */
      command: z.string(),
      isOutdated: z.boolean(),
      charts: z.array(chartSchema),
    })
    .nullable(),
});

export const studioChannels = {
  /** The first call starts watching the packs' folders. */
  getStudio: { request: subjectSchema, response: studioViewSchema },
  playFromRoom: { request: subjectSchema.extend({ roomId: z.string() }), response: z.null() },
  getSimulation: { request: z.null(), response: simulationViewSchema },
  startSimulation: {
    request: z.strictObject({
      dungeonId: z.string(),
      seed: subjectSchema.shape.seed,
      bot: z.string(),
      runs: runsSchema,
      /** The floor on which the bot takes the way out. Without one it goes to the end. */
      leaveAt: z.int().min(1).optional(),
    }),
    response: z.null(),
  },
  stopSimulation: { request: z.null(), response: z.null() },
  getArena: { request: z.null(), response: arenaViewSchema },
  fightByHand: { request: matchupSchema, response: z.null() },
  fightByBot: { request: matchupSchema.extend({ bot: z.string(), runs: runsSchema }), response: z.null() },
  stopFights: { request: z.null(), response: z.null() },
};

export type StudioSubject = z.infer<typeof subjectSchema>;
export type RoomMark = z.infer<typeof markSchema>;
export type StudioFloor = z.infer<typeof studioFloorSchema>;
export type StudioView = z.infer<typeof studioViewSchema>;
export type Chart = z.infer<typeof chartSchema>;
export type SimulationView = z.infer<typeof simulationViewSchema>;
export type NamedEntry = z.infer<typeof namedSchema>;
export type GearPlace = z.infer<typeof gearPlaceSchema>;
export type MatchupRequest = z.infer<typeof matchupSchema>;
export type ArenaView = z.infer<typeof arenaViewSchema>;
