import type { EntityId, FloorNumber } from '../../foundation';
import type { DungeonState, FloorState, RoomInstanceState } from './state';

export interface LivingMonster {
  readonly templateId: string;
  readonly instanceId: EntityId;
  readonly passive: boolean;
}

export function floorOf(dungeon: DungeonState, floorNumber: FloorNumber): FloorState {
  const floor = dungeon.floors[floorNumber];
  if (!floor) throw new RangeError(`${dungeon.dungeonId} has no floor ${floorNumber}`);
  return floor;
}

export function currentFloorOf(dungeon: DungeonState): FloorState {
  return floorOf(dungeon, dungeon.currentFloor);
}

/** For an id that a player sent, which may be anything, `constructor` included. */
export function findRoomOn(floor: FloorState, roomId: string): RoomInstanceState | undefined {
  return Object.hasOwn(floor.rooms, roomId) ? floor.rooms[roomId] : undefined;
}

/** For an id that the floor itself holds. A miss is a bug, and throws. */
export function roomOn(floor: FloorState, roomId: string): RoomInstanceState {
  const room = findRoomOn(floor, roomId);
  if (!room) throw new RangeError(`Floor ${floor.floorNumber} has no room "${roomId}"`);
  return room;
}

/** By the id that its author gave it, which the loader has checked. */
export function roomDrawnAs(floor: FloorState, authoredId: string): RoomInstanceState {
  const room = Object.values(floor.rooms).find((each) => each.authoredId === authoredId);
  if (!room) throw new RangeError(`Floor ${floor.floorNumber} has no room drawn as "${authoredId}"`);
  return room;
}

export function currentRoomOf(dungeon: DungeonState): RoomInstanceState {
  return roomOn(currentFloorOf(dungeon), dungeon.currentRoomId);
}

export function findRoom(dungeon: DungeonState, roomId: string): RoomInstanceState | undefined {
  return (
    findRoomOn(currentFloorOf(dungeon), roomId) ??
    Object.values(dungeon.floors).find((floor) => findRoomOn(floor, roomId))?.rooms[roomId]
  );
}

export function replaceFloor(dungeon: DungeonState, floor: FloorState): DungeonState {
  return { ...dungeon, floors: { ...dungeon.floors, [floor.floorNumber]: floor } };
}

/** Returns the same dungeon where there is no such room, or the update changes nothing. */
export function updateRoom(
  dungeon: DungeonState,
  roomId: string,
  update: (room: RoomInstanceState) => RoomInstanceState,
): DungeonState {
  const room = findRoom(dungeon, roomId);
  if (!room) return dungeon;
  const updated = update(room);
  if (updated === room) return dungeon;
  const floor = floorOf(dungeon, room.floor);
  return replaceFloor(dungeon, { ...floor, rooms: { ...floor.rooms, [roomId]: updated } });
}

export function livingMonsterOf({ contents }: RoomInstanceState): LivingMonster | null {
  if (contents.type === 'combat' && !contents.defeated) {
    return {
      templateId: contents.enemyTemplateId,
      instanceId: contents.enemyInstanceId,
      passive: contents.passive,
    };
  }
  if (contents.type === 'boss' && !contents.defeated) {
    return { templateId: contents.bossTemplateId, instanceId: contents.bossInstanceId, passive: false };
  }
  return null;
}
