import type { EventDraft, EventEmitter, GameEvent } from '../../../foundation';
import { createRoomStateManager } from '../room-state';
import { currentRoomOf, livingMonsterOf } from '../rooms';
import type { DungeonState, RoomConnection, RoomInstanceState } from '../state';

export interface NavigationResult {
  readonly dungeon: DungeonState;
  /** They have been emitted on the bus too. */
  readonly events: readonly GameEvent[];
  readonly currentRoom: RoomInstanceState;
  readonly firstVisit: boolean;
  readonly explorationTurnsAdded: number;
  readonly floorChanged: boolean;
}

/** A move that has been found legal. */
export interface Journey {
  readonly to: RoomInstanceState;
  /** Where fleeing will lead. */
  readonly cameFrom: string | null;
  readonly turns: number;
  /** Left out where it is by no one door. */
  readonly door?: RoomConnection;
  /** What happens between leaving and arriving. */
  readonly onTheWay?: EventDraft;
}

const roomState = createRoomStateManager();

export function travel(dungeon: DungeonState, journey: Journey, emitter: EventEmitter): NavigationResult {
  const { to, cameFrom, turns, onTheWay } = journey;
  const from = currentRoomOf(dungeon);
  const clearsRoom = from.id !== to.id && from.state !== 'cleared' && !livingMonsterOf(from);
  const firstVisit = to.state === 'unexplored';

  const left = clearsRoom ? roomState.clearRoom(dungeon, from.id) : dungeon;
  const arrived = roomState.enterRoom(
    { ...left, currentFloor: to.floor, currentRoomId: to.id, previousRoomId: cameFrom },
    to.id,
  );

  const drafts: EventDraft[] = [];
  if (clearsRoom) drafts.push({ type: 'ROOM_CLEARED', roomId: from.id, roomType: from.type });
  if (onTheWay) drafts.push(onTheWay);
  drafts.push({ type: 'ROOM_ENTERED', roomId: to.id, roomType: to.type, floor: to.floor, firstVisit });

  return {
    dungeon: arrived,
    events: drafts.map((draft) => emitter.emit(draft)),
    currentRoom: currentRoomOf(arrived),
    firstVisit,
    explorationTurnsAdded: turns,
    floorChanged: to.floor !== from.floor,
  };
}
