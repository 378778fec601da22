import {
  authoredDoorsOf,
  type AuthoredExit,
  type AuthoredRoom,
  directionBack,
  farRoomOf,
  roomsBehind,
} from '../../../content';

/** A door as it is seen from one of its rooms. */
export interface DoorEnd extends AuthoredExit {
  /** Counts the doors between its two rooms, from 0. */
  readonly number: number;
}

/** A lock, a flag or a condition shuts both sides, and a secret is kept from both. A guard stands on one. */
function sharing(end: AuthoredExit, other: AuthoredExit): AuthoredExit {
  const isShutByOther = (other.key ?? other.flag ?? other.if) !== undefined && !other.guarded;
  return {
    ...end,
    label: end.label ?? other.backLabel ?? (end.direction ? undefined : other.label),
    key: end.key ?? other.key,
    flag: end.flag ?? other.flag,
    if: end.if ?? other.if,
    hiddenUntil: end.hiddenUntil ?? other.hiddenUntil,
    shutText: end.shutText ?? (isShutByOther ? other.shutText : undefined),
  };
}

function impliedEnd(exit: AuthoredExit, to: string): AuthoredExit {
  return { direction: directionBack(exit), to, oneWay: false, guarded: false, effects: [] };
}

/** Each room's doors by its id: those that it states, in their order, and then the other ends of its neighbours'. */
export function doorsByRoom(rooms: readonly AuthoredRoom[]): Map<string, DoorEnd[]> {
  const stated = rooms.map((): DoorEnd[] => []);
  const implied = new Map(rooms.map(({ id }): [string, DoorEnd[]] => [id, []]));
  const counts = new Map<string, number>();
  const count = (from: string, to: string, least = 0): number => {
    const number = Math.max(least, counts.get(`${from}>${to}`) ?? 0);
    counts.set(`${from}>${to}`, number + 1);
    return number;
  };
  const state = (roomIndex: number, index: number, end: DoorEnd): void => {
    (stated[roomIndex] ??= [])[index] = end;
  };

  // Doors with two ends are counted first, so that both ends get one number, and those of chance last.
  const doors = authoredDoorsOf(rooms).map((door) => ({ ...door, far: farRoomOf(door.exit, door.roomId) }));
  const turnOf = ({ far, exit }: (typeof doors)[number]): number =>
    Number(far === undefined) + Number(typeof exit.to !== 'string');
  for (const { roomId, roomIndex, index, exit, twin, far } of doors.sort((a, b) => turnOf(a) - turnOf(b))) {
    const [to = roomId] = roomsBehind(exit);
    const isByChance = typeof exit.to !== 'string';
    const number = count(roomId, to, Number(isByChance));
    const near = twin ? sharing(exit, twin.exit) : exit;
    state(roomIndex, index, { ...near, oneWay: exit.oneWay || isByChance, number });
    if (far === undefined) continue;

    const end = { ...sharing(twin?.exit ?? impliedEnd(exit, roomId), exit), number: count(far, roomId) };
    if (twin) state(twin.roomIndex, twin.index, end);
    else implied.get(far)?.push(end);
  }

  return new Map(
    rooms.map(({ id }, index) => [id, withoutRepeats(id, stated[index] ?? [], implied.get(id) ?? [])]),
  );
}

/** The far end of an exit to its own room is left out where the room has such an exit already. */
function withoutRepeats(roomId: string, stated: readonly DoorEnd[], implied: readonly DoorEnd[]): DoorEnd[] {
  const ends = [...stated];
  for (const end of implied) {
    const repeats = ({ to, direction, label }: DoorEnd): boolean =>
      to === roomId && direction === end.direction && label === end.label;
    if (end.to !== roomId || !ends.some(repeats)) ends.push(end);
  }
  return ends;
}
