import { z } from 'zod';
import { DIRECTIONS, ROOM_TYPES } from '../../../../src-shared/vocabulary';
import { effectSchema } from '../../content';
import type { Immutable } from '../../foundation';
import { itemInstanceSchema } from '../../hero';
import { roomContentsSchema } from './contents';

const connectionSchema = z.strictObject({
  /** Where there are `chances`, the first of them. */
  targetRoomId: z.string(),
  /** Null for a door that has only its label. */
  direction: z.enum(DIRECTIONS).nullable(),
  label: z.string().optional(),
  /** Tells further doors between two rooms from the first. The two ends of a door share it. */
  number: z.int().optional(),
  /** It leads to one of these, picked at each passing. */
  chances: z.array(z.strictObject({ roomId: z.string(), weight: z.int() })).optional(),
  oneWay: z.literal(true).optional(),
  key: z.string().optional(),
  flag: z.string().optional(),
  if: z.string().optional(),
  hiddenUntil: z.string().optional(),
  guarded: z.literal(true).optional(),
  shutText: z.string().optional(),
  text: z.string().optional(),
  effects: z.array(effectSchema).optional(),
});

const roomSchema = z.strictObject({
  id: z.string(),
  type: z.enum(ROOM_TYPES),
  state: z.enum(['unexplored', 'entered', 'cleared']),
  connections: z.array(connectionSchema),
  contents: roomContentsSchema,
  floor: z.int(),
  layoutIndex: z.int(),
  /** Its place on the map. East is +x and south is +y. */
  cell: z.strictObject({ x: z.int(), y: z.int() }),
  /** What lies on its floor. */
  items: z.array(itemInstanceSchema),
  /** Its id in the pack, on an authored floor. */
  authoredId: z.string().optional(),
  dark: z.literal(true).optional(),
  unmapped: z.literal(true).optional(),
  /** Each entry does something, so it cannot be hurried through. */
  actsOnEntry: z.literal(true).optional(),
});

const floorStateSchema = z.strictObject({
  floorNumber: z.int(),
  rooms: z.record(z.string(), roomSchema),
  startRoomId: z.string(),
  exitRoomId: z.string(),
});

const watcherCombatSchema = z.strictObject({ monsterId: z.string() });

export const dungeonStateSchema = z.strictObject({
  dungeonId: z.string(),
  currentFloor: z.int(),
  currentRoomId: z.string(),
  /** Where fleeing leads. */
  previousRoomId: z.string().nullable(),
  floors: z.record(z.int(), floorStateSchema),
  watcherActive: z.boolean(),
  watcherCombat: watcherCombatSchema.nullable(),
  noBacktrack: z.literal(true).optional(),
});

export type RoomConnection = Immutable<z.infer<typeof connectionSchema>>;
export type RoomInstanceState = Immutable<z.infer<typeof roomSchema>>;
export type FloorState = Immutable<z.infer<typeof floorStateSchema>>;
export type WatcherCombatState = Immutable<z.infer<typeof watcherCombatSchema>>;
export type DungeonState = Immutable<z.infer<typeof dungeonStateSchema>>;
