import type { Direction, RoomType } from '../../../../../src-shared/vocabulary';
import type { RoomState } from '../../../foundation';
import { findRoom, floorOf, roomOn } from '../rooms';
import type { DungeonState } from '../state';
import { type BacktrackingTuning, canGoBackTo } from './backtracking';
import { type Barrier, barrierOf, isOneWay, type Passes } from './doors';
import { previewOf, type RoomPreview } from './previews';

/** A door, and the truth about the room behind it. Dread's lies are the presentation layer's. */
export interface NavigationOption {
  readonly roomId: string;
  readonly direction: Direction;
  readonly roomType: RoomType;
  readonly roomState: RoomState;
  /** Counts from 1. Ways on come before ways back. */
  readonly optionNumber: number;
  readonly isBacktrack: boolean;
  readonly turnCost: number;
  /** Null once the room has been entered. */
  readonly preview: RoomPreview | null;
  readonly barrier: Barrier | null;
  /** No door that is open to the hero now leads straight back. */
  readonly oneWay: boolean;
}

/** Left to right, for someone facing north. */
const DOOR_ORDER: readonly Direction[] = ['west', 'north', 'east', 'south', 'up', 'down'];

export function navigationOptions(
  dungeon: DungeonState,
  roomId: string,
  passes: Passes,
  tuning: BacktrackingTuning,
): NavigationOption[] {
  const room = findRoom(dungeon, roomId);
  if (!room) return [];
  const floor = floorOf(dungeon, room.floor);

  return room.connections
    .map((door) => {
      const target = roomOn(floor, door.targetRoomId);
      return { door, target, isBacktrack: canGoBackTo(target, tuning) };
    })
    .sort(
      (a, b) =>
        Number(a.isBacktrack) - Number(b.isBacktrack) ||
        DOOR_ORDER.indexOf(a.door.direction) - DOOR_ORDER.indexOf(b.door.direction),
    )
    .map(({ door, target, isBacktrack }, index) => ({
      roomId: target.id,
      direction: door.direction,
      roomType: target.type,
      roomState: target.state,
      optionNumber: index + 1,
      isBacktrack,
      turnCost: isBacktrack ? tuning.turnCost : 0,
      preview: target.state === 'unexplored' ? previewOf(target) : null,
      barrier: barrierOf(room, door, passes),
      oneWay: isOneWay(room, target, passes),
    }));
}
