import { HERO, scopeOf } from '../../combatant';
import { type AuthoredRoom, type ContentRegistry, holds } from '../../content';
import type { RunState, Situation, Step } from '../../engine';
import type { FloorNumber } from '../../foundation';
import { type FloorPlan, planFloor } from './floor-plan';
import type { Passes } from './navigation/doors';
import type { DungeonPlace } from './place';
import { updateRoom } from './rooms';
import type { DungeonState, RoomInstanceState } from './state';

/** For rules that run only inside a dungeon. */
export function dungeonPlaceOf({ place }: RunState): DungeonPlace {
  if (place?.kind !== 'dungeon') throw new Error('The run is not in a dungeon');
  return place;
}

export function dungeonOf(run: RunState): DungeonState {
  return dungeonPlaceOf(run).dungeon;
}

export function updatePlace(step: Step, change: Partial<DungeonPlace>): void {
  step.update({ place: { ...dungeonPlaceOf(step.run), ...change } });
}

export function updateCurrentRoom(step: Step, change: (room: RoomInstanceState) => RoomInstanceState): void {
  const dungeon = dungeonOf(step.run);
  updatePlace(step, { dungeon: updateRoom(dungeon, dungeon.currentRoomId, change) });
}

export function passesOf(situation: Situation): Passes {
  const { hero, flags } = situation.run;
  return {
    keys: hero.keys.map(({ templateId }) => templateId),
    flags,
    holds: (condition) => holds(condition, scopeOf(situation, { self: HERO })),
  };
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
