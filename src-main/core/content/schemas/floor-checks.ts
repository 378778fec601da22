import type { z } from 'zod';
import { type Amount, sum, toRange } from '../../foundation';
import type { AuthoredExit, AuthoredRoom } from './authored-room';
import { OPPOSITE_DIRECTION } from './direction';
import { MAX_ROOMS_PER_FLOOR } from './fields';

const COUNT_FIELDS = ['combatRooms', 'treasureRooms', 'eventRooms', 'restRooms'] as const;

type FloorFacts = Partial<Readonly<Record<(typeof COUNT_FIELDS)[number], Amount | undefined>>> & {
  readonly layoutType?: string | undefined;
  readonly start?: string | undefined;
  readonly rooms?: readonly AuthoredRoom[] | undefined;
};

type Report = (path: PropertyKey[], message: string) => void;

/** Checks the fields of one floor against each other. */
export function checkFloor(floor: FloorFacts, context: z.RefinementCtx): void {
  const report: Report = (path, message) => {
    context.addIssue({ code: 'custom', path, message });
  };
  const { rooms, layoutType = rooms ? 'authored' : undefined } = floor;

  if (layoutType !== 'authored') {
    if (rooms) report(['layoutType'], 'A floor that lists its rooms has the layoutType "authored"');
    else if (floor.start !== undefined) report(['start'], 'Only a floor that lists its rooms names a start');
    checkSize(floor, context);
  } else if (rooms?.length) {
    checkRoomIds(rooms, floor.start, context);
    checkDoors(rooms, report);
  } else {
    report([rooms ? 'rooms' : 'layoutType'], 'An authored floor lists at least one room in "rooms"');
  }
}

function checkSize(floor: FloorFacts, context: z.RefinementCtx): void {
  const most = sum(COUNT_FIELDS.map((field) => toRange(floor[field] ?? 0)[1]));
  if (most <= MAX_ROOMS_PER_FLOOR) return;
  context.addIssue({
    code: 'custom',
    path: [COUNT_FIELDS.find((field) => floor[field] !== undefined) ?? 'floor'],
    message: `The counts add up to ${most} rooms. A floor holds at most ${MAX_ROOMS_PER_FLOOR}`,
    params: { code: 'too-large' },
  });
}

function checkRoomIds(
  rooms: readonly AuthoredRoom[],
  start: string | undefined,
  context: z.RefinementCtx,
): void {
  const known = new Set(rooms.map((room) => room.id));
  const check = (id: string | undefined, path: PropertyKey[]): void => {
    if (id === undefined || known.has(id)) return;
    context.addIssue({
      code: 'custom',
      path,
      message: `This floor has no room "${id}"`,
      params: { code: 'unknown-id', given: id, known: [...known] },
    });
  };

  check(start, ['start']);
  rooms.forEach((room, roomIndex) => {
    room.exits.forEach((exit, exitIndex) => {
      check(exit.to, ['rooms', roomIndex, 'exits', exitIndex, 'to']);
    });
  });
}

function checkDoors(rooms: readonly AuthoredRoom[], report: Report): void {
  const stated = new Map<string, AuthoredExit>();
  rooms.forEach((room, roomIndex) => {
    room.exits.forEach((exit, exitIndex) => {
      const reportField = (field: keyof AuthoredExit, message: string): void => {
        report(['rooms', roomIndex, 'exits', exitIndex, field], message);
      };
      const otherEnd = stated.get(`${exit.to}>${room.id}`);
      const clash = otherEnd && clashBetween(exit, otherEnd);

      if (exit.to === room.id) reportField('to', 'An exit leads to another room');
      else if (stated.has(`${room.id}>${exit.to}`))
        reportField('to', `There is already an exit to "${exit.to}"`);
      else if (clash) reportField(...clash);
      stated.set(`${room.id}>${exit.to}`, exit);
    });
  });
}

/** Two one-way exits are two doors. Any other pair is one door, whose ends must agree. */
function clashBetween(exit: AuthoredExit, otherEnd: AuthoredExit): [keyof AuthoredExit, string] | null {
  const advice = 'For two different doors, make both "oneWay"';
  if (exit.oneWay && otherEnd.oneWay) return null;
  if (exit.oneWay || otherEnd.oneWay) {
    return [exit.oneWay ? 'oneWay' : 'to', `This door is one-way from one end only. ${advice}`];
  }

  const expected = OPPOSITE_DIRECTION[otherEnd.direction];
  if (exit.direction !== expected) {
    return [
      'direction',
      `From "${exit.to}" it leads ${otherEnd.direction}, so from here it leads ${expected}. ${advice}`,
    ];
  }
  for (const field of ['key', 'flag'] as const) {
    const theirs = otherEnd[field];
    if (theirs !== undefined && exit[field] !== undefined && theirs !== exit[field]) {
      return [field, `From "${exit.to}" this door has the ${field} "${theirs}". ${advice}`];
    }
  }
  return null;
}
