import { type EventEmitter, ok, type Result } from '../../../foundation';
import { promoteElites } from '../elites';
import { BUILT_IN_TUNING } from '../floor-configs';
import { createRoomStateManager } from '../room-state';
import { currentRoomOf } from '../rooms';
import type { DungeonState, RoomInstanceState } from '../state';
import type { BacktrackingTuning } from './backtracking';
import { NO_PASSES, type Passes } from './doors';
import type { NavigationError } from './errors';
import { type DoorChoice, planBacktrack, planDescent, planFlight, planMove, type Planned } from './journeys';
import { type NavigationOption, navigationOptions } from './options';
import { type NavigationResult, travel } from './travel';

export interface Descent {
  /** The level on arrival, which decides the new floor's elites. */
  readonly dread?: number;
  readonly dreadGained?: number;
}

type Moved = Result<NavigationResult, NavigationError>;

/** Leaving a room with no living monster clears it. Without `passes`, the hero has no keys or flags. */
export interface NavigationManager {
  getNavigationOptions(dungeon: DungeonState, currentRoomId: string, passes?: Passes): NavigationOption[];
  /** Enters the room that a new run begins in. */
  arrive(dungeon: DungeonState): NavigationResult;
  /** Through one door. Into a cleared room, it costs as much as a backtrack. */
  moveToRoom(dungeon: DungeonState, targetRoomId: string, passes?: Passes, choice?: DoorChoice): Moved;
  /** To any cleared room of the floor that open doors and cleared rooms lead to. */
  backtrackToRoom(dungeon: DungeonState, targetRoomId: string, passes?: Passes): Moved;
  /** Out of a fight and back through the last door, at no cost in turns. */
  fleeRoom(dungeon: DungeonState, passes?: Passes): Moved;
  descendFloor(dungeon: DungeonState, descent?: Descent): Moved;
  getClearedRooms(dungeon: DungeonState): readonly RoomInstanceState[];
  getCurrentRoom(dungeon: DungeonState): RoomInstanceState;
  /** The hero is there, or one move or one backtrack away. */
  isRoomAccessible(dungeon: DungeonState, roomId: string, passes?: Passes): boolean;
}

export function createNavigationManager(
  emitter: EventEmitter,
  tuning: BacktrackingTuning = BUILT_IN_TUNING.backtracking,
): NavigationManager {
  const go = (dungeon: DungeonState, planned: Planned): Moved =>
    planned.success ? ok(travel(dungeon, planned.value, emitter)) : planned;

  return {
    getNavigationOptions: (dungeon, roomId, passes = NO_PASSES) =>
      navigationOptions(dungeon, roomId, passes, tuning),

    arrive: (dungeon) => travel(dungeon, { to: currentRoomOf(dungeon), cameFrom: null, turns: 0 }, emitter),

    moveToRoom: (dungeon, roomId, passes = NO_PASSES, choice = {}) =>
      go(dungeon, planMove(dungeon, roomId, passes, tuning, choice)),

    backtrackToRoom: (dungeon, roomId, passes = NO_PASSES) =>
      go(dungeon, planBacktrack(dungeon, roomId, passes, tuning)),

    fleeRoom: (dungeon, passes = NO_PASSES) => go(dungeon, planFlight(dungeon, passes)),

    descendFloor(dungeon, { dread = 0, dreadGained = 0 } = {}) {
      const planned = planDescent(dungeon, dreadGained);
      return planned.success ? go(promoteElites(dungeon, planned.value.to.floor, dread), planned) : planned;
    },

    getClearedRooms: (dungeon) =>
      createRoomStateManager()
        .getRoomsOnFloor(dungeon, dungeon.currentFloor)
        .filter((room) => room.state === 'cleared'),

    getCurrentRoom: currentRoomOf,

    isRoomAccessible: (dungeon, roomId, passes = NO_PASSES) =>
      roomId === dungeon.currentRoomId ||
      planMove(dungeon, roomId, passes, tuning).success ||
      planBacktrack(dungeon, roomId, passes, tuning).success,
  };
}
