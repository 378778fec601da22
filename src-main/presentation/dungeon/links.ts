import type { MapLink } from '../../../src-shared/views/floor-map';
import {
  barrierOf,
  type FloorState,
  type Passes,
  type RoomInstanceState,
  roomOn,
} from '../../core/places/dungeon';

/** One link for each pair of joined rooms. A door is known to be shut or one-way only from a room that `isKnown`. */
export function linksOf(
  floor: FloorState,
  passes: Passes,
  isKnown: (room: RoomInstanceState) => boolean,
): MapLink[] {
  const links = new Map<string, MapLink>();
  for (const room of Object.values(floor.rooms)) {
    for (const door of room.connections) {
      const target = roomOn(floor, door.targetRoomId);
      const pair = room.id < target.id ? `${room.id} ${target.id}` : `${target.id} ${room.id}`;
      const shut = isKnown(room) && barrierOf(room, door, passes) !== null;
      const twin = links.get(pair);
      links.set(
        pair,
        twin
          ? { ...twin, oneWay: twin.oneWay && twin.from === room.id, shut: twin.shut || shut }
          : {
              from: room.id,
              to: target.id,
              direction: door.direction,
              walked: room.state !== 'unexplored' && target.state !== 'unexplored',
              oneWay: door.oneWay === true && (isKnown(room) || isKnown(target)),
              shut,
            },
      );
    }
  }
  return [...links.values()];
}

export function isEntered(room: RoomInstanceState): boolean {
  return room.state !== 'unexplored';
}
