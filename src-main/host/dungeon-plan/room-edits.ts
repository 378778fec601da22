import type { Piece } from '../../../src-shared/channels/dungeon-plan';
import { bearing, type Cell, isSameCell, OPPOSITE_DIRECTION, plus } from '../../../src-shared/compass';
import type { Json } from '../../../src-shared/views/editor';
import { WITNESSED_TYPES } from '../../../src-shared/vocabulary';
import { msg, phrase, t } from '../../../src-shared/words';
import { directionBack, MAX_ROOMS_PER_FLOOR } from '../../core/content';
import { err, ok, type Reason, type Result } from '../../core/foundation';
import { doorsOf, waysOutOf } from './doors';
import { append, change, type Edits, type PathEdit, removeAll } from './edits';
import { FIXTURES, START } from './palette';
import type { SketchFloor, SketchRoom, Written } from './sketch';

export const NO_ROOM = msg('There is no room there.');

/** A room's one thing, and the switches that belong to some such thing. */
const EMPTIED = Object.fromEntries(
  ['type', 'monster', 'chest', 'event', 'passive', 'trapped', 'corrupted', 'extractOnly'].map((field) => [
    field,
    undefined,
  ]),
);

export function roomAt({ rooms }: SketchFloor, cell: Cell): SketchRoom | undefined {
  return rooms.find((room) => isSameCell(room.cell, cell));
}

/** Rooms with no place of their own would be laid out afresh round each change, so each is given the one that it has. */
export function pinRooms(rooms: readonly SketchRoom[]): PathEdit[] {
  return rooms.flatMap((room) => change(room, { at: [room.cell.x, room.cell.y] }));
}

export function newRoom(floor: SketchFloor, { x, y }: Cell): Result<Written & { id: string }, Reason> {
  if (floor.rooms.length >= MAX_ROOMS_PER_FLOOR)
    return err(phrase('A floor holds at most {most} rooms.', { most: MAX_ROOMS_PER_FLOOR }));
  const ids = new Set(floor.rooms.map(({ id }) => id));
  let number = floor.rooms.length + 1;
  while (ids.has(`room_${number}`)) number++;
  return ok({ id: `room_${number}`, name: t('Room {number}', { number }), at: [x, y] });
}

export function addRoom(floor: SketchFloor, at: Cell, fields: Written = {}): Edits {
  if (roomAt(floor, at)) return err(msg('A room stands there already.'));
  const room = newRoom(floor, at);
  if (!room.success) return room;
  return ok([...pinRooms(floor.rooms), append(floor.path, 'rooms', { ...room.value, ...fields })]);
}

export function moveRooms(floor: SketchFloor, cells: readonly Cell[], by: Cell): Edits {
  const moved = new Set(cells.flatMap((cell) => roomAt(floor, cell) ?? []));
  const cellOf = (room: SketchRoom): Cell => (moved.has(room) ? plus(room.cell, by) : room.cell);
  const after = floor.rooms.map((room) => ({ ...room, cell: cellOf(room) }));
  if (moved.size === 0) return err(NO_ROOM);
  if (new Set(after.map(({ cell }) => `${cell.x},${cell.y}`)).size < after.length)
    return err(msg('A room stands there already.'));
  return ok([...pinRooms(after), ...turnDoors(floor, cellOf)]);
}

/** A door that pointed at its room goes on doing so, where that way is free. A bent one is left as its author made it. */
function turnDoors(floor: SketchFloor, cellOf: (room: SketchRoom) => Cell): PathEdit[] {
  const doors = doorsOf(floor);
  const turning = doors.filter(({ from, to, exit }) => {
    const was = bearing(from.cell, to.cell);
    const isStraight = exit.direction === was && directionBack(exit) === OPPOSITE_DIRECTION[was];
    return isStraight && typeof exit.to === 'string' && bearing(cellOf(from), cellOf(to)) !== was;
  });
  const staying = doors.filter((door) => !turning.includes(door));

  return turning.flatMap(({ from, to, exit, twin }) => {
    const direction = bearing(cellOf(from), cellOf(to));
    const back = OPPOSITE_DIRECTION[direction];
    const between = staying.filter((door) => [door.from, door.to].every((end) => end === from || end === to));
    if (waysOutOf(from, between).has(direction) || waysOutOf(to, between).has(back)) return [];
    return [
      ...change(exit, { direction, back: exit.back && back }),
      ...(twin ? change(twin, { direction: back, back: twin.back && direction }) : []),
    ];
  });
}

/** The editor takes out whatever leads to them, as it does for any member that is removed. */
export function removeRooms(floor: SketchFloor, cells: readonly Cell[]): Edits {
  const gone = floor.rooms.filter((room) => cells.some((cell) => isSameCell(cell, room.cell)));
  const kept = floor.rooms.filter((room) => !gone.includes(room));
  if (gone.length === 0) return err(NO_ROOM);
  if (kept.length === 0) return err(msg('A floor needs a room. To be rid of them all, delete the floor.'));

  return ok([...pinRooms(kept), ...removeAll(gone.map(({ path }) => path))]);
}

export function place(floor: SketchFloor, at: Cell, piece: Piece): Edits {
  const room = roomAt(floor, at);
  if (piece.kind === 'item')
    return room ? ok([append(room.path, 'items', piece.id)]) : addRoom(floor, at, { items: [piece.id] });
  if (piece.kind === 'fixture' && piece.id === START)
    return room ? ok(change(floor, { start: room.id })) : err(NO_ROOM);

  const fields =
    piece.kind === 'fixture'
      ? FIXTURES.find(({ id }) => id === piece.id)?.fields
      : { [piece.kind]: piece.id };
  if (!fields) return err(msg('The palette has no such thing.'));
  if (!room) return addRoom(floor, at, fields);
  if (room.type === 'stairwell')
    return err(msg('A room holds one thing, and this one has the stairs. Choose another room.'));
  const staysBossRoom = room.type === 'boss' && piece.kind === 'monster';
  const isSameSort = Object.keys(fields).every((field) => field !== 'type' && field in room.written);
  if (staysBossRoom || isSameSort) return ok(change(room, fields));
  return ok(refill(room, { ...(fields.type === 'boss' && { monster: room.monster }), ...fields }));
}

export function take(floor: SketchFloor, at: Cell, piece: Piece): Edits {
  const room = roomAt(floor, at);
  if (!room) return err(NO_ROOM);
  if (piece.kind !== 'item') return ok(refill(room, {}));
  const index = room.items.lastIndexOf(piece.id);
  return ok(index < 0 ? [] : removeAll([[...room.path, 'items', index]]));
}

/** What spoke of the room's old thing goes with it: its switches, its guard, and a lie that can no longer be told. */
function refill(room: SketchRoom, fields: Readonly<Record<string, Json | undefined>>): PathEdit[] {
  const type =
    fields.type ?? (fields.monster ? 'combat' : fields.chest ? 'treasure' : fields.event && 'event');
  const mayLie = type !== room.written.seems && WITNESSED_TYPES.some((each) => each === type);
  const isGuarded = type === 'combat' || type === 'boss';
  return [
    ...change(room, { ...EMPTIED, ...(!mayLie && { seems: undefined }), ...fields }),
    ...(isGuarded ? [] : room.exits.flatMap((exit) => change(exit, { guarded: undefined }))),
  ];
}
