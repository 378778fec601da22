import type { Provisions } from '../../core/engine';
import type { DungeonState, RoomInstanceState } from '../../core/places/dungeon';
import { type Fact, type Source, subjectOf } from './facts';
import { leanPlayTo, type Play, stepsTo } from './plays';
import { type Facts, type Puzzle, puzzlesOf } from './puzzle';
import { Search, TooLargeError } from './search';

/**
 * The items and flags that a play with no detours has gained by the time that it enters a room. Where no play gets
 * there, those of the floors that can be finished.
 */
export function provisionsFor(dungeon: DungeonState, room: RoomInstanceState, source: Source): Provisions {
  const { puzzles, atStart } = puzzlesOf(dungeon, source);
  const gained = new Set<Fact>();
  let held = atStart;
  for (const puzzle of puzzles.slice(0, room.floor)) {
    const goals = puzzle.floor.floorNumber === room.floor ? [room.layoutIndex] : puzzle.exits;
    const play = playIfAny(goals, held, puzzle);
    if (!play) continue;
    held = play.position.held;
    for (const { last } of stepsTo(play.position)) {
      for (const fact of last?.action.deed.losses ?? []) gained.delete(fact);
      for (const fact of last?.action.deed.gains ?? []) gained.add(fact);
    }
  }
  const subjectsOf = (kind: 'item' | 'flag'): string[] =>
    [...gained].filter((fact) => fact.startsWith(`${kind} `)).map(subjectOf);
  return { itemIds: subjectsOf('item'), flags: subjectsOf('flag') };
}

function playIfAny(goals: readonly number[], held: Facts, puzzle: Puzzle): Play | null {
  try {
    return leanPlayTo(goals, { room: puzzle.start, held }, new Search(puzzle));
  } catch (error) {
    if (error instanceof TooLargeError) return null;
    throw error;
  }
}
