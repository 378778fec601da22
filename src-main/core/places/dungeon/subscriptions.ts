import type { EventBus, EventEmitter, EventOf, FloorNumber, Update } from '../../foundation';
import type { RoomContents } from './contents';
import { createRoomStateManager } from './room-state';
import { findRoom, livingMonsterOf } from './rooms';
import type { DungeonState } from './state';

const roomState = createRoomStateManager();

/** The state is null once the run is over. */
export function subscribeDungeon(bus: EventBus<DungeonState | null>): void {
  bus.subscribe('COMBAT_ENDED', (event) =>
    inRoom(event.roomId, (dungeon, roomId) =>
      event.result !== 'fled'
        ? recordVictory(dungeon, roomId, event.loot, bus)
        : roomState.updateRoomContents(dungeon, roomId, (contents) => afterFlight(contents, event.wounds)),
    ),
  );
  bus.subscribe('EVENT_RESOLVED', (event) =>
    inRoom(event.roomId, (dungeon, roomId) =>
      roomState.updateRoomContents(dungeon, roomId, (contents) => afterChoice(contents, event.choiceId)),
    ),
  );
  bus.subscribe('EXTRACTION_COMPLETED', () => () => null);
  bus.subscribe('PLAYER_KILLED', () => () => null);
}

function inRoom(
  roomId: string | null,
  update: (dungeon: DungeonState, roomId: string) => DungeonState,
): Update<DungeonState | null> | undefined {
  return roomId === null ? undefined : (dungeon) => dungeon && update(dungeon, roomId);
}

function recordVictory(
  dungeon: DungeonState,
  roomId: string,
  loot: EventOf<'COMBAT_ENDED'>['loot'],
  emitter: EventEmitter,
): DungeonState {
  const room = findRoom(dungeon, roomId);
  if (!room || !livingMonsterOf(room)) return dungeon;

  const lootCollected = loot.every((drop) => drop.collected);
  const looted = roomState.updateRoomContents(dungeon, roomId, (contents) =>
    'loot' in contents ? { ...contents, loot, lootCollected } : contents,
  );
  emitter.emit({ type: 'ROOM_CLEARED', roomId, roomType: room.type });
  const cleared = roomState.clearRoom(looted, roomId);
  return room.type === 'boss' ? withThresholdsStilled(cleared, room.floor) : cleared;
}

function withThresholdsStilled(dungeon: DungeonState, floor: FloorNumber): DungeonState {
  return roomState
    .getRoomsOnFloor(dungeon, floor)
    .reduce(
      (stilled, { id, contents }) =>
        contents.type === 'threshold'
          ? roomState.updateRoomContents(stilled, id, () => ({ ...contents, bossReady: false }))
          : stilled,
      dungeon,
    );
}

function afterFlight(contents: RoomContents, wounds: number): RoomContents {
  return contents.type === 'combat' ? { ...contents, wounds, bouts: contents.bouts + 1 } : contents;
}

/** An event may lead on to another. The room remembers the choice that was made in its own. */
function afterChoice(contents: RoomContents, choiceMade: string): RoomContents {
  return contents.type === 'event' && !contents.completed
    ? { ...contents, completed: true, choiceMade }
    : contents;
}
