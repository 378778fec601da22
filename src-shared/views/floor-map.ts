import { z } from 'zod';
import { commandSchema } from '../commands';
import { DIRECTIONS, ROOM_TYPES } from '../vocabulary';
import { artSchema, toneSchema } from './parts';
import { witnessesSchema } from './witnesses';

export const roomTypeSchema = z.enum(ROOM_TYPES);

export const directionSchema = z.enum(DIRECTIONS);

/** What the player is told of a room, on its door and on the map alike. It may be a lie. */
export const roomSignSchema = z.strictObject({
  /** `unknown` until the player has stood next to the room. */
  type: z.union([roomTypeSchema, z.enum(['hidden', 'unknown'])]),
  danger: z.enum(['low', 'medium', 'high']).nullable(),
  /** A fight that cannot be fled. */
  toTheDeath: z.literal(true).optional(),
  label: z.string(),
  art: artSchema.nullable(),
  /** Drawn in place of the art on a hidden room: `???` or `[?????]`. */
  mark: z.string().nullable(),
  tone: toneSchema,
});

/** What is drawn of a sign, a room's or a landmark's. */
export const signFaceSchema = roomSignSchema.partial({ type: true, danger: true });

const mapRoomSchema = z.strictObject({
  id: z.string(),
  /** Whole cells; east is +x and south is +y. */
  x: z.number(),
  y: z.number(),
  state: z.enum(['here', 'cleared', 'entered', 'unexplored']),
  sign: roomSignSchema,
  /** Drawn beside the sign, in the Studio. In a run the description tells them. */
  witnesses: witnessesSchema.optional(),
  /** Something was left behind there. */
  waiting: z.boolean(),
  /** The tooltip and the accessible name, with the cost of going there. */
  description: z.string(),
  /** What the player must accept before a click sends the command. */
  warning: z.string().nullable(),
  command: commandSchema.nullable(),
});

/** Usually between neighbouring cells, but an authored floor may join any two, or a room to itself. */
const mapLinkSchema = z.strictObject({
  from: z.string(),
  to: z.string(),
  /** How it leaves `from`, and how it leaves `to`. Null at an end that has only a label, or no door. */
  direction: directionSchema.nullable(),
  back: directionSchema.nullable(),
  label: z.string().optional(),
  /** How many links before it join the same two rooms. Left out, none. */
  lane: z.number().optional(),
  /** One of several rooms that a door may lead to. */
  byChance: z.literal(true).optional(),
  /** Only an author's survey shows a door that is hidden. */
  hidden: z.literal(true).optional(),
  walked: z.boolean(),
  oneWay: z.boolean(),
  shut: z.boolean(),
});

export const floorMapSchema = z.strictObject({
  kind: z.literal('floor'),
  rooms: z.array(mapRoomSchema),
  links: z.array(mapLinkSchema),
  /** Why the hero is not on it. */
  note: z.string().optional(),
});

export type RoomSign = z.infer<typeof roomSignSchema>;
export type SignFaceView = z.infer<typeof signFaceSchema>;
export type MapRoom = z.infer<typeof mapRoomSchema>;
export type MapLink = z.infer<typeof mapLinkSchema>;
export type FloorMap = z.infer<typeof floorMapSchema>;
