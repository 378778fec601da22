import { z } from 'zod';
import { editorViewSchema, jsonPathSchema } from '../views/editor';
import { artSchema, toneSchema } from '../views/parts';
import { COMPASS_POINTS } from '../vocabulary';

const cellSchema = z.strictObject({ x: z.int(), y: z.int() });

/** What a room can be given. A fixture is the start, a chest or a type of room. */
const pieceSchema = z.strictObject({ kind: z.enum(['fixture', 'monster', 'event', 'item']), id: z.string() });

const shownPieceSchema = z.strictObject({
  piece: pieceSchema,
  /** Of the entry that it names, if there is one. */
  fullId: z.string().nullable(),
  name: z.string(),
  art: artSchema,
  tone: toneSchema,
  /** On the palette, what a fixture is. */
  about: z.string().optional(),
});

/** Leads to it in the file, as a problem's path does. Null for what is only inherited. */
const inFile = jsonPathSchema.nullable();

const planRoomSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  /** Leads to it in the dungeon as that reads, with any patch merged. */
  path: jsonPathSchema,
  inFile,
  cell: cellSchema,
  isStart: z.boolean(),
  isDark: z.boolean(),
  /** The one thing that gives it its type. */
  holds: shownPieceSchema.nullable(),
  items: z.array(shownPieceSchema),
});

const doorEndSchema = z.strictObject({
  roomId: z.string(),
  /** Where on the room it is drawn. */
  side: z.enum(COMPASS_POINTS),
  /** Its direction or its label. */
  name: z.string(),
  /** Its side does not tell its direction, so its name is written beside it. */
  isLabelled: z.boolean(),
});

const planDoorSchema = z.strictObject({
  id: z.string(),
  /** Leads to the exit that states it, and to the one that states it again from the far end. */
  paths: z.tuple([jsonPathSchema], jsonPathSchema),
  inFile: z.array(inFile),
  from: doorEndSchema,
  to: doorEndSchema,
  isOneWay: z.boolean(),
  /** One of several ways that an exit may lead. */
  isByChance: z.boolean(),
  isHidden: z.boolean(),
  /** By a flag, a formula or a guard. */
  isShut: z.boolean(),
  key: shownPieceSchema.nullable(),
  /** How many doors before it join the same two sides. */
  lane: z.int(),
});

const planFloorSchema = z.strictObject({
  floor: z.int(),
  /** Null for a floor that the dungeon leaves wholly to the tuning. */
  path: jsonPathSchema.nullable(),
  inFile,
  /** Null for a floor that is generated. */
  drawing: z.strictObject({ rooms: z.array(planRoomSchema), doors: z.array(planDoorSchema) }).nullable(),
});

const shelfSchema = z.strictObject({
  id: z.enum(['rooms', 'monsters', 'events', 'keys', 'items']),
  label: z.string(),
  pieces: z.array(shownPieceSchema),
});

const dungeonPlanSchema = z.strictObject({
  handle: z.string(),
  /** Of the pack that it was drawn from. */
  revision: z.string(),
  floors: z.array(planFloorSchema),
  /** The number that a new floor should take: the last, unless a boss ends the dungeon. */
  newFloor: z.int(),
  /** On each shelf, the pack's own come first. */
  palette: z.array(shelfSchema),
});

const doorId = z.string();

/** Rooms are named by their cells, so that a gesture may follow one whose answer has not yet come. */
const drawingGestureSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('addRoom'), at: cellSchema }),
  z.strictObject({ type: z.literal('moveRooms'), cells: z.array(cellSchema).min(1), by: cellSchema }),
  z.strictObject({ type: z.literal('removeRooms'), cells: z.array(cellSchema).min(1) }),
  /** Makes a room where the cell has none, as `addDoor` does at its far end. */
  z.strictObject({ type: z.literal('place'), at: cellSchema, piece: pieceSchema }),
  z.strictObject({ type: z.literal('take'), at: cellSchema, piece: pieceSchema }),
  z.strictObject({ type: z.literal('addDoor'), from: cellSchema, to: cellSchema }),
  z.strictObject({ type: z.literal('removeDoor'), doorId }),
  z.strictObject({ type: z.literal('lockDoor'), doorId, keyId: z.string().nullable() }),
  z.strictObject({ type: z.literal('setWay'), doorId, way: z.enum(['both', 'forth', 'back']) }),
]);

const floorGestureSchema = z.discriminatedUnion('type', [
  /** The new floor takes the gesture's number, and those from there down make way. */
  z.strictObject({ type: z.literal('addFloor'), layout: z.enum(['drawn', 'generated']) }),
  z.strictObject({ type: z.literal('swapFloors'), other: z.int().min(1) }),
  z.strictObject({ type: z.literal('removeFloor') }),
  /** Gives a floor that was left to the tuning a place in `floors`. */
  z.strictObject({ type: z.literal('listFloor') }),
  /** Turns a generated floor into a drawn one, with the rooms of this seed. */
  z.strictObject({ type: z.literal('traceFloor'), seed: z.string().min(1) }),
]);

const dungeonSchema = z.strictObject({ key: z.string(), handle: z.string() });

export const dungeonPlanChannels = {
  /** A dungeon as its files have it now, whether or not they load. */
  getDungeonPlan: { request: dungeonSchema, response: dungeonPlanSchema },
  /** One step to undo. */
  editDungeonPlan: {
    request: dungeonSchema.extend({
      floor: z.int().min(1),
      gesture: z.union([drawingGestureSchema, floorGestureSchema]),
    }),
    response: z.strictObject({ view: editorViewSchema, plan: dungeonPlanSchema }),
  },
};

export type Piece = z.infer<typeof pieceSchema>;
export type ShownPiece = z.infer<typeof shownPieceSchema>;
export type PlanRoom = z.infer<typeof planRoomSchema>;
export type DoorEnd = z.infer<typeof doorEndSchema>;
export type PlanDoor = z.infer<typeof planDoorSchema>;
export type PlanFloor = z.infer<typeof planFloorSchema>;
export type Drawing = NonNullable<PlanFloor['drawing']>;
export type Shelf = z.infer<typeof shelfSchema>;
export type DungeonPlan = z.infer<typeof dungeonPlanSchema>;
export type DrawingGesture = z.infer<typeof drawingGestureSchema>;
export type FloorGesture = z.infer<typeof floorGestureSchema>;
export type Gesture = DrawingGesture | FloorGesture;
