import type { DungeonTuning } from '../../../content';
import { BUILT_IN_TUNING } from '../floor-configs';
import { currentFloorOf, currentRoomOf, roomOn } from '../rooms';
import type { DungeonState, RoomInstanceState } from '../state';
import { barrierOf, NO_PASSES, type Passes } from './doors';
import { refusalToLeave } from './errors';

export type BacktrackingTuning = DungeonTuning['backtracking'];

export function canGoBackTo(room: RoomInstanceState, tuning: BacktrackingTuning): boolean {
  return room.state === 'cleared' || (room.state === 'entered' && !tuning.requiresCleared);
}

/** Each room that open doors and cleared rooms lead back to, with the room that the hero would come from. */
export function backtrackRoutes(
  dungeon: DungeonState,
  passes: Passes,
  tuning: BacktrackingTuning,
): ReadonlyMap<string, string> {
  const floor = currentFloorOf(dungeon);
  const cameFrom = new Map<string, string>();
  const frontier = [currentRoomOf(dungeon)];

  for (const room of frontier) {
    for (const door of room.connections) {
      const next = roomOn(floor, door.targetRoomId);
      if (next.id === dungeon.currentRoomId || cameFrom.has(next.id)) continue;
      if (!canGoBackTo(next, tuning) || barrierOf(room, door, passes)) continue;
      cameFrom.set(next.id, room.id);
      if (next.state === 'cleared') frontier.push(next);
    }
  }
  return cameFrom;
}

/** The rooms for which `backtrackToRoom` would succeed now. */
export function backtrackTargets(
  dungeon: DungeonState,
  passes: Passes = NO_PASSES,
  tuning: BacktrackingTuning = BUILT_IN_TUNING.backtracking,
): ReadonlySet<string> {
  return new Set(refusalToLeave(dungeon) ? [] : backtrackRoutes(dungeon, passes, tuning).keys());
}
