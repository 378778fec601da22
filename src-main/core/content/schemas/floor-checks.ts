import type { z } from 'zod';
import { type Amount, sum, toRange } from '../../foundation';
import type { AuthoredRoom } from './authored-room';
import {
  type AuthoredDoor,
  authoredDoorsOf,
  type AuthoredExit,
  directionBack,
  farRoomOf,
  type StatedExit,
} from './exit';
import { MAX_ROOMS_PER_FLOOR } from './fields';
import { pathOfUse, usesOf } from './scenery';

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
    room.exits.forEach(({ to }, exitIndex) => {
      const path = ['rooms', roomIndex, 'exits', exitIndex, 'to'];
      if (typeof to === 'string') check(to, path);
      else to.forEach((each, index) => check(each.room, [...path, index, 'room']));
    });
    room.scenery.forEach((scenery, index) => {
      for (const use of usesOf(scenery))
        check(use.to, ['rooms', roomIndex, 'scenery', index, ...pathOfUse(scenery, use.id), 'to']);
    });
  });
}

type Clash = [keyof AuthoredExit, string];

function checkDoors(rooms: readonly AuthoredRoom[], report: Report): void {
  const reportAt = ({ roomIndex, index }: StatedExit, clash: Clash | null | undefined): void => {
    if (clash) report(['rooms', roomIndex, 'exits', index, clash[0]], clash[1]);
  };
  const earlier = new Map<string, AuthoredDoor[]>();
  for (const door of authoredDoorsOf(rooms)) {
    const { roomId, exit, twin } = door;
    if (twin) reportAt(twin, clashOfLocks(twin.exit, door));
    if (typeof exit.to !== 'string') continue;

    const alongside = earlier.get(`${roomId}>${exit.to}`) ?? [];
    const facing = exit.to === roomId ? [] : (earlier.get(`${exit.to}>${roomId}`) ?? []);
    reportAt(
      door,
      alongside.some((other) => areAlike(exit, other.exit))
        ? ['to', `There is already such an exit to "${exit.to}". Give this one another direction, or a label`]
        : facing.map((other) => clashOfEnds(door, other)).find(Boolean),
    );
    earlier.set(`${roomId}>${exit.to}`, [...alongside, door]);
  }
}

function areAlike(exit: AuthoredExit, other: AuthoredExit): boolean {
  return (['direction', 'label', 'back', 'backLabel', 'hiddenUntil'] as const).every(
    (field) => exit[field] === other[field],
  );
}

function clashOfLocks(exit: AuthoredExit, otherEnd: StatedExit): Clash | null {
  for (const field of ['key', 'flag'] as const) {
    const theirs = otherEnd.exit[field];
    if (theirs !== undefined && exit[field] !== undefined && theirs !== exit[field]) {
      return [
        field,
        `From "${otherEnd.roomId}" this door has the ${field} "${theirs}". For two different doors, make both "oneWay"`,
      ];
    }
  }
  return null;
}

/** Two exits that face each other and are not one door, where that looks like a slip. */
function clashOfEnds(door: AuthoredDoor, other: AuthoredDoor): Clash | null {
  const { exit } = door;
  const [twoWay, second] = [door, other].filter((each) => farRoomOf(each.exit, each.roomId) !== undefined);
  if (!twoWay) return null;
  if (!second) {
    const { direction, label } = (twoWay === door ? other : door).exit;
    if ((label ?? twoWay.exit.backLabel) !== undefined || direction !== directionBack(twoWay.exit))
      return null;
    return [
      exit.oneWay ? 'oneWay' : 'to',
      'This door is one-way from one end only. For two different doors, make both "oneWay"',
    ];
  }

  const isPlain = (each: AuthoredDoor): boolean =>
    !each.twin && (each.exit.back ?? each.exit.label) === undefined;
  if (!isPlain(door) || !isPlain(other)) return null;
  const [theirs = '', expected = ''] = [other.exit.direction, directionBack(other.exit)];
  return [
    'direction',
    `From "${other.roomId}" it leads ${theirs}, so from here it leads ${expected}. For a passage that bends, add "back": "${theirs}". For a second door, give this one its own "back"`,
  ];
}
