import type { Direction, RoomType } from '../../../../../src-shared/vocabulary';
import type { RoomState } from '../../../foundation';
import { findRoom, floorOf, roomOn } from '../rooms';
import type { DungeonState, RoomConnection } from '../state';
import { type BacktrackingTuning, leadsBack } from './backtracking';
import { type Barrier, barrierOf, destinationsOf, doorsShown, isOneWay, type Passes } from './doors';
import { previewOf, type RoomPreview } from './previews';

/** A door, and the truth about the room behind it. Dread's lies are the presentation layer's. */
export interface NavigationOption {
  /** For a door of chance, this and all that is said of the room are of the first that it may lead to. */
  readonly roomId: string;
  /** Null for a door that has only a label. */
  readonly direction: Direction | null;
  readonly connection: RoomConnection;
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
const DOOR_ORDER: readonly (Direction | null)[] = [
  'west',
  'northwest',
  'north',
  'northeast',
  'east',
  'southeast',
  'south',
  'southwest',
  'up',
  'down',
  'in',
  'out',
  null,
];

export function navigationOptions(
  dungeon: DungeonState,
  roomId: string,
  passes: Passes,
  tuning: BacktrackingTuning,
): NavigationOption[] {
  const room = findRoom(dungeon, roomId);
  if (!room) return [];
  const floor = floorOf(dungeon, room.floor);

  return doorsShown(room, passes)
    .map((door) => {
      const target = roomOn(floor, door.targetRoomId);
      return { door, target, isBacktrack: !door.chances && leadsBack(room, target, tuning) };
    })
    .sort(
      (a, b) =>
        Number(a.isBacktrack) - Number(b.isBacktrack) ||
        DOOR_ORDER.indexOf(a.door.direction) - DOOR_ORDER.indexOf(b.door.direction),
    )
    .map(({ door, target, isBacktrack }, index) => ({
      roomId: target.id,
      direction: door.direction,
      connection: door,
      roomType: target.type,
      roomState: target.state,
      optionNumber: index + 1,
      isBacktrack,
      turnCost: isBacktrack ? tuning.turnCost : 0,
      preview: target.state === 'unexplored' ? previewOf(target) : null,
      barrier: barrierOf(room, door, passes),
      oneWay: destinationsOf(door).some((id) => isOneWay(room, door, roomOn(floor, id), passes)),
    }));
}
