import { bearing, isCompassPoint, turned } from '../../../src-shared/compass';
import { COMPASS_POINTS, type CompassPoint, type Direction } from '../../../src-shared/vocabulary';
import { authoredDoorsOf, directionBack, farRoomOf, roomsBehind } from '../../core/content';
import type { SketchExit, SketchFloor, SketchRoom } from './sketch';

/** A line on the map. */
export interface Door {
  readonly id: string;
  readonly from: SketchRoom;
  readonly to: SketchRoom;
  readonly exit: SketchExit;
  /** The exit that states it again, from its far end. */
  readonly twin: SketchExit | undefined;
}

export function isOneWay({ exit, from }: Door): boolean {
  return farRoomOf(exit, from.id) === undefined;
}

/** An exit that leads to one of several rooms is a line to each. */
export function doorsOf({ rooms }: SketchFloor): Door[] {
  const byId = new Map(rooms.map((room) => [room.id, room]));
  return authoredDoorsOf(rooms).flatMap(({ roomIndex, index, twin: far }) => {
    const from = rooms[roomIndex];
    const exit = from?.exits[index];
    if (!from || !exit) return [];
    const twin = far && rooms[far.roomIndex]?.exits[far.index];
    return [...new Set(roomsBehind(exit))].flatMap((id) => {
      const to = byId.get(id);
      return to ? { id: `${from.id}/${index}/${id}`, from, to, exit, twin } : [];
    });
  });
}

/** The direction by which its far room leads back. */
export function wayBackOf({ exit, twin }: Door): Direction | undefined {
  return twin ? twin.direction : directionBack(exit);
}

/** Where a door meets its two rooms. An end that is no point of the compass faces the other room. */
export function sidesOf(door: Door): readonly [CompassPoint, CompassPoint] {
  const { from, to, exit } = door;
  const near = isCompassPoint(exit.direction) ? exit.direction : bearing(from.cell, to.cell);
  const back = wayBackOf(door);
  if (!isOneWay(door) && isCompassPoint(back)) return [near, back];
  if (from === to) return [near, turned(near, 1)];
  const facing = bearing(to.cell, from.cell);
  // A door that leaves askew arrives askew, and so keeps clear of the straight one.
  const skew = COMPASS_POINTS.indexOf(near) - COMPASS_POINTS.indexOf(turned(facing, 4));
  return [near, turned(facing, -skew)];
}

/** The directions by which a room can be left. */
export function waysOutOf(room: SketchRoom | undefined, doors: readonly Door[]): Set<Direction | undefined> {
  return new Set([
    ...doors.filter(({ from }) => from === room).map(({ exit }) => exit.direction),
    ...doors.filter((door) => door.to === room && !isOneWay(door)).map(wayBackOf),
  ]);
}
