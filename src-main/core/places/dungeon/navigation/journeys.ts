import { err, ok, type Result } from '../../../foundation';
import { currentFloorOf, currentRoomOf, findRoomOn, roomOn } from '../rooms';
import type { DungeonState, RoomConnection, RoomInstanceState } from '../state';
import { type BacktrackingTuning, backtrackRoutes, canGoBackTo, leadsBack } from './backtracking';
import { barrierOf, isHidden, type Passes, wayBack } from './doors';
import { type NavigationError, refusalAt, REFUSALS, refusalToLeave } from './errors';
import type { Journey } from './travel';

export type Planned = Result<Journey, NavigationError>;

/** Which of the doors to a room is meant, and where it leads if that is left to chance. Left out, the first of each. */
export interface DoorChoice {
  readonly door?: number | undefined;
  readonly pick?: (chances: NonNullable<RoomConnection['chances']>) => string;
}

export function journeyTo(dungeon: DungeonState, to: RoomInstanceState, tuning: BacktrackingTuning): Journey {
  const from = currentRoomOf(dungeon);
  return {
    to,
    cameFrom: to.id === from.id ? dungeon.previousRoomId : from.id,
    turns: leadsBack(from, to, tuning) ? tuning.turnCost : 0,
  };
}

export function planMove(
  dungeon: DungeonState,
  roomId: string,
  passes: Passes,
  tuning: BacktrackingTuning,
  { door: number, pick }: DoorChoice = {},
): Planned {
  const floor = currentFloorOf(dungeon);
  if (!findRoomOn(floor, roomId)) return err(REFUSALS.noSuchRoom);
  const held = refusalToLeave(dungeon);
  if (held) return err(held);

  const from = currentRoomOf(dungeon);
  const door = from.connections.find((each) => each.targetRoomId === roomId && each.number === number);
  if (!door || isHidden(door, passes))
    return err(roomId === from.id ? REFUSALS.alreadyThere : REFUSALS.noDoor);
  const barrier = barrierOf(from, door, passes);
  if (barrier) return err(refusalAt(barrier));
  const to = roomOn(floor, door.chances && pick ? pick(door.chances) : roomId);
  return ok({ ...journeyTo(dungeon, to, tuning), door });
}

export function planBacktrack(
  dungeon: DungeonState,
  roomId: string,
  passes: Passes,
  tuning: BacktrackingTuning,
): Planned {
  const to = findRoomOn(currentFloorOf(dungeon), roomId);
  if (!to) return err(REFUSALS.noSuchRoom);
  const held = refusalToLeave(dungeon);
  if (held) return err(held);
  if (!canGoBackTo(to, tuning)) return err(REFUSALS.notCleared);
  if (roomId === dungeon.currentRoomId) return err(REFUSALS.alreadyThere);

  const cameFrom = backtrackRoutes(dungeon, passes, tuning).get(roomId);
  return cameFrom === undefined ? err(REFUSALS.noPath) : ok({ to, cameFrom, turns: tuning.turnCost });
}

export function planFlight(dungeon: DungeonState, passes: Passes): Planned {
  const door = wayBack(dungeon, passes);
  if (door)
    return ok({ to: roomOn(currentFloorOf(dungeon), door.targetRoomId), cameFrom: null, turns: 0, door });
  return err(refusalToLeave(dungeon) === REFUSALS.bossLives ? REFUSALS.bossLives : REFUSALS.noEscape);
}

export function planDescent(dungeon: DungeonState, dreadGained: number): Planned {
  const { contents } = currentRoomOf(dungeon);
  const fromFloor = dungeon.currentFloor;
  const below = dungeon.floors[fromFloor + 1];
  if (contents.type !== 'stairwell' || !contents.leadsToNextFloor || !below) return err(REFUSALS.noStairs);
  const held = refusalToLeave(dungeon);
  if (held) return err(held);
  if (dungeon.watcherActive) return err(REFUSALS.sealedStairs);

  return ok({
    to: roomOn(below, below.startRoomId),
    cameFrom: null,
    turns: 0,
    onTheWay: { type: 'FLOOR_DESCENDED', fromFloor, toFloor: below.floorNumber, dreadGained },
  });
}
