import type { ContentRegistry } from '../../content/registry';
import type { AuthoredRoom } from '../../content/schemas/authored-room';
import {
  type DungeonState,
  type FloorPlan,
  type Passes,
  planFloor,
  type RoomInstanceState,
  updateRoom,
} from '../../dungeon';
import { changed, type FloorNumber } from '../../foundation';
import type { Step } from '../place-rules';
import type { RunState } from '../state';
import { updateRun } from '../update';
import type { DungeonPlace } from './state';

/** For rules that run only inside a dungeon. */
export function dungeonPlaceOf({ place }: RunState): DungeonPlace {
  if (place?.kind !== 'dungeon') throw new Error('The run is not in a dungeon');
  return place;
}

export function dungeonOf(run: RunState): DungeonState {
  return dungeonPlaceOf(run).dungeon;
}

export function updatePlace(step: Step, change: Partial<DungeonPlace>): void {
  updateRun(step, { place: changed(dungeonPlaceOf(step.run), change) });
}

export function updateCurrentRoom(step: Step, change: (room: RoomInstanceState) => RoomInstanceState): void {
  const dungeon = dungeonOf(step.run);
  updatePlace(step, { dungeon: updateRoom(dungeon, dungeon.currentRoomId, change) });
}

export function passesOf({ hero, flags }: RunState): Passes {
  return { keys: hero.keys.map(({ templateId }) => templateId), flags };
}

export function planOf(dungeon: DungeonState, floor: FloorNumber, content: ContentRegistry): FloorPlan {
  return planFloor(content.get('dungeon', dungeon.dungeonId), floor, content);
}

export function authoredRoomOf(
  dungeon: DungeonState,
  { floor, authoredId }: RoomInstanceState,
  content: ContentRegistry,
): AuthoredRoom | undefined {
  return planOf(dungeon, floor, content).authoredRooms.find(({ id }) => id === authoredId);
}
