import type { FloorNumber } from '../../foundation';
import type { RoomContents } from './contents';
import { findRoom, updateRoom } from './rooms';
import type { DungeonState, RoomInstanceState } from './state';

/** A room only ever moves forward: unexplored, entered, cleared. An unknown id changes nothing. */
export interface RoomStateManager {
  enterRoom(dungeon: DungeonState, roomId: string): DungeonState;
  /** No fight is possible in a cleared room, so its monster counts as defeated. */
  clearRoom(dungeon: DungeonState, roomId: string): DungeonState;
  updateRoomContents(
    dungeon: DungeonState,
    roomId: string,
    updater: (contents: RoomContents) => RoomContents,
  ): DungeonState;
  getRoomById(dungeon: DungeonState, roomId: string): RoomInstanceState | undefined;
  /** In layout order. */
  getRoomsOnFloor(dungeon: DungeonState, floor: FloorNumber): readonly RoomInstanceState[];
}

function withoutMonster(contents: RoomContents): RoomContents {
  if (contents.type === 'combat') return { ...contents, defeated: true };
  if (contents.type === 'boss') return { ...contents, defeated: true, exitUnlocked: true };
  return contents;
}

export function createRoomStateManager(): RoomStateManager {
  return {
    enterRoom: (dungeon, roomId) =>
      updateRoom(dungeon, roomId, (room) =>
        room.state === 'unexplored' ? { ...room, state: 'entered' } : room,
      ),

    clearRoom: (dungeon, roomId) =>
      updateRoom(dungeon, roomId, (room) =>
        room.state === 'cleared'
          ? room
          : { ...room, state: 'cleared', contents: withoutMonster(room.contents) },
      ),

    updateRoomContents: (dungeon, roomId, updater) =>
      updateRoom(dungeon, roomId, (room) => ({ ...room, contents: updater(room.contents) })),

    getRoomById: findRoom,

    getRoomsOnFloor: (dungeon, floor) =>
      Object.values(dungeon.floors[floor]?.rooms ?? {}).sort((a, b) => a.layoutIndex - b.layoutIndex),
  };
}
