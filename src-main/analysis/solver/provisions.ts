import type { Provisions, RunState } from '../../core/engine';
import { carriedItems } from '../../core/hero';
import type { DungeonState, RoomInstanceState } from '../../core/places/dungeon';
import { type Fact, type Source, subjectsOf } from './facts';
import { Playthrough } from './playing/playthrough';
import { standingAfter } from './playing/proof';
import { leanPlayTo, stepsTo } from './plays';
import { type Puzzle, puzzlesOf, type Standing } from './puzzle';
import { isRead } from './reading';
import { Search, TooLargeError } from './search';

/** Where a play has got to, and what it has gained on the way. */
interface Progress {
  readonly standing: Standing;
  readonly gained: ReadonlySet<Fact>;
}

type Advance = (goals: readonly number[], puzzle: Puzzle, before: Progress, source: Source) => Progress;

const bySearch: Advance = (goals, puzzle, before) => {
  const play = leanPlayTo(goals, { room: puzzle.start, held: before.standing.held }, new Search(puzzle));
  if (!play) return before;
  const gained = new Set(before.gained);
  for (const { last } of stepsTo(play.position)) {
    for (const fact of last?.action.deed.losses ?? []) gained.delete(fact);
    for (const fact of last?.action.deed.gains ?? []) gained.add(fact);
  }
  return {
    gained,
    standing: { ...before.standing, held: play.position.held, flags: subjectsOf('flag', gained) },
  };
};

function belongingsOf({ hero, flags }: RunState): Fact[] {
  return [
    ...carriedItems(hero).map(({ templateId }): Fact => `item ${templateId}`),
    ...flags.map((flag): Fact => `flag ${flag}`),
  ];
}

const byPlaying: Advance = (goals, puzzle, before, source) => {
  const playthrough = new Playthrough(puzzle, before.standing, source);
  for (const { room, run } of playthrough.states()) {
    if (!goals.includes(room)) continue;
    const [had, has] = [belongingsOf(playthrough.model.run), belongingsOf(run)];
    const kept = [...before.gained].filter(
      (fact) =>
        has.includes(fact) || !had.includes(fact) || (fact.startsWith('flag ') && !isRead(fact, source)),
    );
    const gained = new Set([...kept, ...has.filter((fact) => !had.includes(fact))]);
    return { gained, standing: standingAfter([run], before.standing, puzzle, source) };
  }
  return before;
};

/**
 * The items, flags and counters that a play with no detours has gained by the time that it enters a room. Where no play
 * gets there, those of the floors that can be finished.
 */
export function provisionsFor(dungeon: DungeonState, room: RoomInstanceState, source: Source): Provisions {
  const { puzzles, atStart } = puzzlesOf(dungeon, source);
  let progress: Progress = { standing: atStart, gained: new Set() };
  for (const puzzle of puzzles.slice(0, room.floor)) {
    const goals = puzzle.floor.floorNumber === room.floor ? [room.layoutIndex] : puzzle.exits;
    try {
      progress = (puzzle.isIntricate ? byPlaying : bySearch)(goals, puzzle, progress, source);
    } catch (error) {
      if (!(error instanceof TooLargeError)) throw error;
    }
  }
  const {
    gained,
    standing: { counters },
  } = progress;
  return {
    itemIds: subjectsOf('item', gained),
    flags: subjectsOf('flag', gained),
    ...(counters.length > 0 && { counters }),
  };
}
