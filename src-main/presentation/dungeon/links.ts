import type { MapLink } from '../../../src-shared/views/floor-map';
import { packText } from '../../../src-shared/words';
import {
  barrierOf,
  destinationsOf,
  doorsShown,
  isHidden,
  type Passes,
  type RoomInstanceState,
} from '../../core/places/dungeon';

/** One link for each door between these rooms. A door is known to be shut or one-way only from a room that `isKnown`. */
export function linksOf(
  dungeonId: string,
  rooms: readonly RoomInstanceState[],
  passes: Passes,
  isKnown: (room: RoomInstanceState) => boolean,
  doorsOf: (room: RoomInstanceState, passes: Passes) => RoomInstanceState['connections'] = doorsShown,
): MapLink[] {
  const byId = new Map(rooms.map((room) => [room.id, room]));
  const links = new Map<string, MapLink>();
  const lanes = new Map<string, number>();
  for (const room of rooms) {
    for (const door of doorsOf(room, passes)) {
      const shut = isKnown(room) && barrierOf(room, door, passes) !== null;
      for (const target of destinationsOf(door).flatMap((id) => byId.get(id) ?? [])) {
        const pair = room.id < target.id ? `${room.id} ${target.id}` : `${target.id} ${room.id}`;
        const key = `${pair} ${door.number ?? 0}${door.chances ? ` ${room.id} ${door.targetRoomId}` : ''}`;
        const twin = links.get(key);
        if (twin) {
          if (twin.from !== room.id)
            links.set(key, { ...twin, back: door.direction, oneWay: false, shut: twin.shut || shut });
          continue;
        }
        const lane = lanes.get(pair) ?? 0;
        lanes.set(pair, lane + 1);
        links.set(key, {
          from: room.id,
          to: target.id,
          direction: door.direction,
          back: null,
          ...(door.label !== undefined && { label: packText(door.label, dungeonId) }),
          ...(lane > 0 && { lane }),
          ...(door.chances && { byChance: true }),
          ...(isHidden(door, passes) && { hidden: true }),
          walked: !door.chances && isEntered(room) && isEntered(target),
          oneWay: door.oneWay === true && (door.chances !== undefined || isKnown(room) || isKnown(target)),
          shut,
        });
      }
    }
  }
  return [...links.values()];
}

export function isEntered(room: RoomInstanceState): boolean {
  return room.state !== 'unexplored';
}
