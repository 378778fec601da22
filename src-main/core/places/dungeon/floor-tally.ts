import { WITNESSED_TYPES, type WitnessedType } from '../../../../src-shared/vocabulary';
import type { ShownDoor } from '../../dread';
import type { Situation } from '../../engine';
import { dungeonOf } from './current-dungeon';
import { currentFloorOf } from './rooms';
import { showFromOutside } from './shown-rooms';

/** How many rooms of one type a floor has, which is always true, beside what the player has been shown. */
export interface TallyRow {
  readonly type: WitnessedType;
  readonly total: number;
  /** Entered, or shown for what they are. */
  readonly seen: number;
  /** Signs that name this type, and have not been put to any test. */
  readonly claimed: number;
}

/** What the player has been shown of each room of this floor that they have seen and not entered. */
export function shownDoorsOf(situation: Situation): ShownDoor[] {
  const { run } = situation;
  return Object.values(currentFloorOf(dungeonOf(run)).rooms)
    .filter(({ state }) => state === 'unexplored')
    .flatMap((room) => showFromOutside(situation, room, run.dread.level)?.door ?? []);
}

export function tallyOf(situation: Situation): TallyRow[] {
  const rooms = Object.values(currentFloorOf(dungeonOf(situation.run)).rooms);
  const doors = shownDoorsOf(situation);
  return WITNESSED_TYPES.map((type) => {
    const ofType = rooms.filter((room) => room.type === type);
    const signed = doors.filter(({ sign }) => sign === type);
    const claimed = signed.filter(({ settledBy }) => settledBy === null).length;
    const entered = ofType.filter(({ state }) => state !== 'unexplored').length;
    return { type, total: ofType.length, seen: entered + signed.length - claimed, claimed };
  });
}
