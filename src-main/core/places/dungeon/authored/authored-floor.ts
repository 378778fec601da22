import {
  authoredExitOf,
  type AuthoredRoom,
  authoredTypeOf,
  type ContentRegistry,
  roomsBehind,
} from '../../../content';
import { eventContents, restContents, treasureContents } from '../../../features';
import { generateEntityId, type SeededRNG } from '../../../foundation';
import type { RoomContents } from '../contents';
import { fixedCasting } from '../generation/casting';
import { type FloorLayout, fullItemId, placedItem, toLayout } from '../generation/floor-layout';
import { bossContents, combatContents, generateRoomContents, type Stock } from '../generation/room-contents';
import type { RoomConnection, RoomInstanceState } from '../state';
import { layOutCells } from './cells';
import { type DoorEnd, doorsByRoom } from './doors';

/** Turns the rooms that an author drew into an ordinary floor. */
export function authoredLayout(stock: Stock, registry: ContentRegistry, rng: SeededRNG): FloorLayout {
  const { plan } = stock;
  const start = plan.start ?? plan.authoredRooms[0]?.id;
  const exit = authoredExitOf(plan.authoredRooms, plan.ending);
  if (start === undefined || !exit) throw new Error(`Floor ${plan.floor} has no exit room`);

  const { roomIdPrefix } = registry.tuning.dungeon.generation;
  // From the room's own name, so that it keeps its id while its author adds others.
  const idOf = (authoredId: string): string =>
    generateEntityId(rng.stream(`ids/${authoredId}`), roomIdPrefix);
  const doors = doorsByRoom(plan.authoredRooms);
  const cells = layOutCells(plan.authoredRooms, start);

  const connectionFor = (door: DoorEnd): RoomConnection => ({
    targetRoomId: idOf(roomsBehind(door)[0] ?? start),
    direction: door.direction ?? null,
    ...(door.label !== undefined && { label: door.label }),
    ...(door.number > 0 && { number: door.number }),
    ...(typeof door.to !== 'string' && {
      chances: door.to.map(({ room, weight }) => ({ roomId: idOf(room), weight })),
    }),
    ...(door.oneWay && { oneWay: true }),
    ...(door.key !== undefined && { key: fullItemId(door.key, registry) }),
    ...(door.flag !== undefined && { flag: door.flag }),
    ...(door.if !== undefined && { if: door.if }),
    ...(door.hiddenUntil !== undefined && { hiddenUntil: door.hiddenUntil }),
    ...(door.guarded && { guarded: true }),
    ...(door.shutText !== undefined && { shutText: door.shutText }),
    ...(door.text !== undefined && { text: door.text }),
    ...(door.effects.length > 0 && { effects: door.effects }),
  });

  const rooms = plan.authoredRooms.map((room, layoutIndex): RoomInstanceState => ({
    id: idOf(room.id),
    type: authoredTypeOf(room),
    state: 'unexplored',
    connections: (doors.get(room.id) ?? []).map(connectionFor),
    contents: withSwitches(namedContents(room, stock, registry), room),
    floor: plan.floor,
    layoutIndex,
    cell: cells.get(room.id) ?? { x: 0, y: 0 },
    items: room.items.map((id) => placedItem(fullItemId(id, registry), stock.rng)),
    authoredId: room.id,
    ...(room.dark && { dark: true }),
    ...(room.unmapped && { unmapped: true }),
    ...(room.onEnter.length > 0 && { actsOnEntry: true }),
  }));
  return toLayout(rooms, idOf(start), idOf(exit.id));
}

function namedContents(room: AuthoredRoom, stock: Stock, registry: ContentRegistry): RoomContents {
  const type = authoredTypeOf(room);
  if (room.monster !== undefined) {
    const monster = registry.get('monster', room.monster);
    return type === 'boss'
      ? bossContents(monster.id, stock.rng)
      : combatContents(fixedCasting(monster), stock.rng);
  }
  if (room.chest !== undefined) return treasureContents({ chestType: room.chest, trapped: false });
  if (room.event !== undefined) return eventContents(registry.get('event', room.event).id);
  if (type === 'rest') return restContents(room.corrupted ? 'corrupted' : 'safe_alcove');
  return generateRoomContents(type, stock);
}

function withSwitches(contents: RoomContents, room: AuthoredRoom): RoomContents {
  if (contents.type === 'combat' && room.passive) return { ...contents, passive: true };
  if (contents.type === 'treasure' && room.trapped) return { ...contents, trapped: true };
  if (contents.type === 'stairwell' && room.extractOnly) return { ...contents, leadsToNextFloor: false };
  return contents;
}
