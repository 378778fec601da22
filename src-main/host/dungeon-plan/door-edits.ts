import { bearing, type Cell, OPPOSITE_DIRECTION, turned } from '../../../src-shared/compass';
import type { CompassPoint, Direction } from '../../../src-shared/vocabulary';
import { msg } from '../../../src-shared/words';
import { directionBack, roomsBehind } from '../../core/content';
import { err, ok } from '../../core/foundation';
import { type Door, doorsOf, isOneWay, sidesOf, wayBackOf, waysOutOf } from './doors';
import { append, change, type Edits, type PathEdit, removeAll } from './edits';
import { newRoom, NO_ROOM, pinRooms, roomAt } from './room-edits';
import type { SketchFloor } from './sketch';

const NO_WALL = msg('That room has a door in every direction. Change one to up, down, in or out.');
/** Eighths of a circle, the nearest first. */
const SWERVES = [0, -1, 1, -2, 2, -3, 3, 4];

function freeSwerve(point: CompassPoint, taken: ReadonlySet<Direction | undefined>): number | undefined {
  return SWERVES.find((swerve) => !taken.has(turned(point, swerve)));
}

/** It leads toward the other room. Where that way is taken, it takes the nearest that is free, at each end. */
export function addDoor(floor: SketchFloor, fromCell: Cell, toCell: Cell): Edits {
  const [from, to] = [roomAt(floor, fromCell), roomAt(floor, toCell)];
  if (!from) return err(NO_ROOM);
  const doors = doorsOf(floor);
  const heading = bearing(fromCell, toCell);
  const swerve = freeSwerve(heading, waysOutOf(from, doors));
  if (swerve === undefined) return err(NO_WALL);
  const direction = turned(heading, swerve);
  const pins = pinRooms(floor.rooms);
  if (from === to) return ok([...pins, append(from.path, 'exits', { direction, to: from.id })]);

  const mirrored = turned(heading, 4 - swerve);
  const farSwerve = freeSwerve(mirrored, waysOutOf(to, doors));
  if (farSwerve === undefined) return err(NO_WALL);
  const back = turned(mirrored, farSwerve);
  // Without its way back, a second door between two rooms would be read as the first one's other end.
  const isSecond = to?.exits.some((exit) => roomsBehind(exit).includes(from.id));
  const far = isSecond || back !== OPPOSITE_DIRECTION[direction] ? { back } : undefined;
  const doorTo = (id: string): PathEdit => append(from.path, 'exits', { direction, to: id, ...far });
  if (to) return ok([...pins, doorTo(to.id)]);

  const room = newRoom(floor, toCell);
  return room.success ? ok([...pins, doorTo(room.value.id), append(floor.path, 'rooms', room.value)]) : room;
}

export function removeDoor({ exit, twin, to }: Door): PathEdit[] {
  const destinations = roomsBehind(exit);
  if (destinations.length > 1) return removeAll([[...exit.path, 'to', destinations.indexOf(to.id)]]);
  return removeAll(twin ? [exit.path, twin.path] : [exit.path]);
}

export function lockDoor({ exit, twin }: Door, keyId: string | null): PathEdit[] {
  return [...change(exit, { key: keyId ?? undefined }), ...(twin ? change(twin, { key: undefined }) : [])];
}

export function setWay(floor: SketchFloor, door: Door, way: 'both' | 'forth' | 'back'): Edits {
  const { from, to, exit, twin } = door;
  if (typeof exit.to !== 'string')
    return err(msg('A door that leads to one of several rooms has no way back.'));
  if (way === 'both') return openBothWays(floor, door);

  // What shuts a door may be stated at either end, and must outlast the end that goes.
  const { key, flag, if: condition, hiddenUntil, shutText } = { ...twin?.written, ...exit.written };
  const oneWay = {
    key,
    flag,
    if: condition,
    hiddenUntil,
    shutText,
    oneWay: true,
    back: undefined,
    backLabel: undefined,
  };
  if (way === 'forth' || from === to)
    return ok([...change(exit, oneWay), ...removeAll(twin ? [twin.path] : [])]);
  if (twin) return ok([...change(twin, oneWay), ...removeAll([exit.path])]);

  const { guarded: _guard, back: _back, label: _label, backLabel, ...kept } = exit.written;
  const direction = wayBackFrom(floor, door);
  const label = backLabel ?? (direction ? undefined : exit.label);
  const reversed = {
    ...kept,
    ...(direction && { direction }),
    ...(label !== undefined && { label }),
    to: from.id,
    oneWay: true,
  };
  return ok([...removeAll([exit.path]), append(to.path, 'exits', reversed)]);
}

function openBothWays(floor: SketchFloor, door: Door): Edits {
  const { from, to, exit } = door;
  const back = wayBackFrom(floor, door);
  const isSecond = to.exits.some((other) => other.to === from.id);
  return ok(
    change(exit, { oneWay: undefined, back: isSecond || back !== directionBack(exit) ? back : exit.back }),
  );
}

/** The way by which the far room leads back, or would: the side at which the door arrives, or the nearest that is free. */
function wayBackFrom(floor: SketchFloor, door: Door): Direction | undefined {
  const [near, far] = sidesOf(door);
  if (!isOneWay(door) || near !== door.exit.direction) return wayBackOf(door);
  return turned(far, freeSwerve(far, waysOutOf(door.to, doorsOf(floor))) ?? 0);
}
