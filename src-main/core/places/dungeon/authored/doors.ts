import { type AuthoredExit, type AuthoredRoom, OPPOSITE_DIRECTION } from '../../../content';

/** Each room's doors by its id: those that it states, and the other ends of its neighbours'. */
export function doorsByRoom(rooms: readonly AuthoredRoom[]): Map<string, AuthoredExit[]> {
  const doors = new Map(rooms.map((room) => [room.id, room.exits.map((exit) => ({ ...exit }))]));

  for (const room of rooms) {
    for (const exit of room.exits.filter(({ oneWay }) => !oneWay)) {
      const farDoors = doors.get(exit.to) ?? [];
      let back = farDoors.find((door) => door.to === room.id);
      if (!back) {
        back = { direction: OPPOSITE_DIRECTION[exit.direction], to: room.id, oneWay: false, guarded: false };
        farDoors.push(back);
      }
      // A lock, a flag or a condition shuts both sides. A guard stands on one.
      back.key ??= exit.key;
      back.flag ??= exit.flag;
      back.if ??= exit.if;
      if (exit.key ?? exit.flag ?? exit.if) back.shutText ??= exit.guarded ? undefined : exit.shutText;
    }
  }
  return doors;
}
