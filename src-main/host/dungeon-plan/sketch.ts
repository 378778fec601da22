import { z } from 'zod';
import type { Cell } from '../../../src-shared/compass';
import { isObject, membersOf } from '../../../src-shared/forms/json';
import type { Json, JsonPath } from '../../../src-shared/views/editor';
import { DIRECTIONS, ROOM_TYPES } from '../../../src-shared/vocabulary';
import { type AuthoredExit, MAX_FLOORS, roomsBehind } from '../../core/content';
import { layOutCells } from '../../core/places/dungeon';

/** A half-made dungeon must be drawn too, so a field that is wrong reads as left out. The loader reports it. */
function loose<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> {
  return schema.optional().catch(undefined);
}

const text = loose(z.string());
const toggle = z.boolean().catch(false);
const floorNumber = loose(z.int().min(1).max(MAX_FLOORS));

/** A member that is no object keeps its index, and has no fields. */
function listOf<Member extends z.ZodObject>(member: Member): z.ZodType<z.infer<Member>[]> {
  return z.array(member.catch(() => member.parse({}))).catch([]);
}

const exitSchema = z.object({
  direction: loose(z.enum(DIRECTIONS)),
  back: loose(z.enum(DIRECTIONS)),
  label: text,
  backLabel: text,
  to: z.union([z.string(), z.array(z.object({ room: z.string(), weight: z.number().catch(1) }))]).catch([]),
  oneWay: toggle,
  guarded: toggle,
  key: text,
  flag: text,
  if: text,
  hiddenUntil: text,
});

const roomSchema = z.object({
  id: z.string().catch(''),
  name: text,
  at: loose(z.tuple([z.int(), z.int()])),
  type: loose(z.enum(ROOM_TYPES)),
  monster: text,
  event: text,
  chest: text,
  dark: toggle,
  items: z.array(z.string().catch('')).catch([]),
  exits: listOf(exitSchema),
});

const floorSchema = z.object({ floor: floorNumber, start: text, rooms: listOf(roomSchema) });
const dungeonSchema = z.object({ floorCount: floorNumber, bossId: text, floors: listOf(floorSchema) });

export type Written = Readonly<Record<string, Json>>;

interface Placed {
  readonly path: JsonPath;
  /** With the fields that the map does not read. */
  readonly written: Written;
}

export type SketchExit = AuthoredExit & Placed;
export type SketchRoom = Omit<z.infer<typeof roomSchema>, 'exits'> &
  Placed & { readonly cell: Cell; readonly exits: readonly SketchExit[] };

export interface SketchFloor extends Placed {
  readonly floor: number;
  readonly startId: string | undefined;
  readonly rooms: readonly SketchRoom[];
}

/** What the map needs of a dungeon's JSON. */
export interface Sketch {
  readonly floorCount: number | undefined;
  readonly bossId: string | undefined;
  readonly floors: readonly SketchFloor[];
}

export function sketchOf(dungeon: Written): Sketch {
  const { floorCount, bossId, floors } = dungeonSchema.parse(dungeon);
  const root: Placed = { path: [], written: dungeon };
  return {
    floorCount,
    bossId,
    floors: floors.flatMap(({ floor, start, rooms }, index) => {
      if (floor === undefined) return [];
      const place = memberOf(root, 'floors', index);
      const startId = (rooms.find(({ id }) => id === start) ?? rooms.find(({ id }) => id !== ''))?.id;
      return { ...place, floor, startId, rooms: placeRooms(rooms, startId ?? '', place) };
    }),
  };
}

function memberOf({ path, written }: Placed, list: string, index: number): Placed {
  const member = membersOf(written[list])[index];
  return { path: [...path, list, index], written: isObject(member) ? member : {} };
}

/** Of two rooms with one id only the first is drawn. */
function placeRooms(
  all: readonly z.infer<typeof roomSchema>[],
  startId: string,
  floor: Placed,
): SketchRoom[] {
  const ids = new Set<string>();
  const rooms = all.flatMap((room, index) => {
    if (room.id === '' || ids.has(room.id)) return [];
    ids.add(room.id);
    const place = memberOf(floor, 'rooms', index);
    const exits = room.exits.map((exit, exitIndex) => ({
      ...exit,
      effects: [],
      ...memberOf(place, 'exits', exitIndex),
    }));
    return { ...room, ...place, exits };
  });
  if (rooms.length === 0) return [];

  const leadsSomewhere = (exit: SketchExit): boolean => roomsBehind(exit).every((id) => ids.has(id));
  const cells = layOutCells(
    rooms.map((room) => ({ ...room, scenery: [], exits: room.exits.filter(leadsSomewhere) })),
    startId,
  );
  return rooms.map((room) => ({ ...room, cell: cells.get(room.id) ?? { x: 0, y: 0 } }));
}
