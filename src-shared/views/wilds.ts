import { z } from 'zod';
import { commandSchema } from '../commands';
import { headingSchema, pointSchema } from '../commands/wilds';
import { artSchema, toneSchema } from './parts';

/** The character that stands for each kind of tile in a view. */
export const TILE_MARKS = {
  unseen: ' ',
  ground: '.',
  growth: '"',
  trail: ':',
  bridge: '=',
  yard: ',',
  street: ';',
  floor: '_',
  rubble: '%',
  openDoor: "'",
  lockedDoor: '+',
  wall: '#',
  mountain: '^',
  boulder: 'O',
  chasm: '~',
} as const;

const landLookSchema = z.strictObject({
  flora: z.enum(['grass', 'broadleaf', 'conifer', 'reeds', 'cactus', 'deadwood', 'heather']),
  /** Roughly the share of open ground that is overgrown. */
  overgrowth: z.number(),
  /** How mountainous it is, and how wide its rivers run, each from 0 to 1. */
  mountains: z.number(),
  rivers: z.number(),
  ground: z.string(),
  growth: z.string(),
  rock: z.string(),
  chasm: z.string(),
});

const markerSchema = z.strictObject({
  id: z.string(),
  at: pointSchema,
  kind: z.enum(['waystone', 'gate', 'door', 'monster', 'cache', 'find', 'shelter', 'event']),
  art: artSchema,
  tone: toneSchema,
  label: z.string(),
  spent: z.boolean(),
  /** What the player must accept before a click sends the command. */
  warning: z.string().nullable(),
  /** What a click on it does. */
  command: commandSchema,
});

const rectSchema = z.strictObject({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });

/** A stronghold that has been seen. */
const ruinsSchema = z.strictObject({
  footprint: rectSchema,
  breach: pointSchema,
  keep: rectSchema,
  outbuildings: z.array(rectSchema),
});

/** What the player is told of a chunk's landmark. Until the chunk has been entered, it may be a lie. */
const landmarkSignSchema = z.strictObject({
  label: z.string(),
  art: artSchema.nullable(),
  /** Drawn in place of the art where Dread hides the landmark. */
  mark: z.string().nullable(),
  tone: toneSchema,
});

const chartedChunkSchema = z.strictObject({
  at: pointSchema,
  state: z.enum(['here', 'entered', 'sighted']),
  colour: z.string(),
  sign: landmarkSignSchema,
  rumoured: z.boolean(),
  /** The tooltip and the accessible name, with the cost of going there. */
  description: z.string(),
  /** What the player must accept before a click sends the command. */
  warning: z.string().nullable(),
  command: commandSchema.nullable(),
});

export const chunkMapSchema = z.strictObject({
  kind: z.literal('chunks'),
  chunks: z.array(chartedChunkSchema),
});

export const wildsMapSchema = z.strictObject({
  kind: z.literal('wilds'),
  chunk: pointSchema,
  /** A string for each row of the chunk, in `TILE_MARKS`. */
  tiles: z.array(z.string()),
  look: landLookSchema,
  hero: pointSchema,
  /** The tiles of the last walk, from where it began to where the hero stands. */
  walked: z.array(pointSchema),
  sight: z.number(),
  /** The steps that can be taken. There are none while something must be settled first. */
  headings: z.array(headingSchema),
  /** What the player must accept before each step, and before travel to a tile. */
  warnings: z.partialRecord(z.enum([...headingSchema.options, 'travel']), z.string().nullable()),
  ruins: ruinsSchema.nullable(),
  markers: z.array(markerSchema),
  chunkMap: chunkMapSchema,
  /** Null while the stronghold that it told of is in view. */
  rumour: z.string().nullable(),
  /** What `dreadward mapstats` says of this chunk. */
  figures: z.array(z.strictObject({ label: z.string(), value: z.string() })),
});

export type TileKind = keyof typeof TILE_MARKS;
export type LandLook = z.infer<typeof landLookSchema>;
export type Ruins = z.infer<typeof ruinsSchema>;
export type Marker = z.infer<typeof markerSchema>;
export type LandmarkSign = z.infer<typeof landmarkSignSchema>;
export type ChartedChunk = z.infer<typeof chartedChunkSchema>;
export type ChunkMap = z.infer<typeof chunkMapSchema>;
export type WildsMap = z.infer<typeof wildsMapSchema>;
