import type { DungeonTuning } from '../../../content';
import { BUILT_IN_TUNING } from '../floor-configs';
import { currentFloorOf, currentRoomOf, roomOn } from '../rooms';
import type { DungeonState, RoomConnection, RoomInstanceState } from '../state';
import { barrierOf, isHidden, NO_PASSES, type Passes } from './doors';
import { refusalToLeave } from './errors';

export type BacktrackingTuning = DungeonTuning['backtracking'];

export function canGoBackTo(room: RoomInstanceState, tuning: BacktrackingTuning): boolean {
  return room.state === 'cleared' || (room.state === 'entered' && !tuning.requiresCleared);
}

/** A door to the hero's own room takes as long as any other that leads to nothing new. */
export function leadsBack(
  from: RoomInstanceState,
  to: RoomInstanceState,
  tuning: BacktrackingTuning,
): boolean {
  return from.id === to.id || canGoBackTo(to, tuning);
}

/** A door that does something, or may lead elsewhere, has to be walked. */
function canHurryThrough(room: RoomInstanceState, door: RoomConnection, passes: Passes): boolean {
  return !door.effects && !door.chances && !isHidden(door, passes) && !barrierOf(room, door, passes);
}

/** Each room that open doors and cleared rooms lead back to, with the room that the hero would come from. */
export function backtrackRoutes(
  dungeon: DungeonState,
  passes: Passes,
  tuning: BacktrackingTuning,
): ReadonlyMap<string, string> {
  const floor = currentFloorOf(dungeon);
  const cameFrom = new Map<string, string>();
  const here = currentRoomOf(dungeon);
  const frontier = dungeon.noBacktrack || here.unmapped ? [] : [here];

  for (const room of frontier) {
    for (const door of room.connections) {
      const next = roomOn(floor, door.targetRoomId);
      if (next.id === dungeon.currentRoomId || cameFrom.has(next.id)) continue;
      if (!canGoBackTo(next, tuning) || next.unmapped || !canHurryThrough(room, door, passes)) continue;
      cameFrom.set(next.id, room.id);
      if (next.state === 'cleared' && !next.actsOnEntry) frontier.push(next);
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
