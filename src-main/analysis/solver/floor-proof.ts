import { type Fact, type Source, subjectsOf } from './facts';
import {
  deadEnd,
  faultsOfReach,
  fieldThatShuts,
  type Survey,
  tooLarge,
  uncounted,
  undecided,
} from './faults';
import type { Fault } from './findings';
import { explain, missingFor, reachFrom } from './obstacles';
import { leanPlayTo, type Move, movesOf, playTo } from './plays';
import { bitsOf, factsIn, type Facts, type Puzzle, type Standing } from './puzzle';
import { type Position, Search, TooLargeError } from './search';
import { findTraps } from './traps';

export interface FloorProof {
  readonly faults: readonly Fault[];
  /** What is known of every play that goes down. */
  readonly below: Standing;
}

/** Proves a floor on which to hold more never shuts anything. */
export function proveFloor(puzzle: Puzzle, standing: Standing, source: Source): FloorProof {
  const start = { room: puzzle.start, held: standing.held };
  const search = new Search(puzzle);
  const faults = [
    ...puzzle.uncounted.map((deed) => uncounted(deed, source)),
    ...puzzle.undecided.map((deed) => undecided(deed, source)),
  ];

  try {
    faults.push(...faultsOfReach(surveyFrom(start, search, source)));
    for (const { action, play } of findTraps(start, search))
      faults.push(deadEnd(action.deed, movesOf(play, search), surveyFrom(play.position, search, source)));
    const unmissable = bitsOf(puzzle.neededBelow).filter(
      (fact) => !playTo(puzzle.exits, start, fact, search),
    );
    return {
      faults,
      below: standingWith(
        unmissable.reduce((all, fact) => all | fact, 0n),
        standing,
        puzzle,
      ),
    };
  } catch (error) {
    if (!(error instanceof TooLargeError)) throw error;
    // With nothing known, the floors below get the benefit of the doubt.
    return {
      faults: [...faults, tooLarge(puzzle, source)],
      below: standingWith(puzzle.neededBelow, standing, puzzle),
    };
  }
}

function standingWith(held: Facts, above: Standing, puzzle: Puzzle): Standing {
  const flags = [...new Set([...above.flags, ...subjectsOf('flag', factsIn(held, puzzle))])];
  const maybeSet = subjectsOf(
    'unset',
    puzzle.deeds.flatMap(({ losses }) => losses),
  ).map((flag): Fact => `flag ${flag}`);
  const unsure = [...new Set([...above.unsure, ...maybeSet])].filter(
    (name) => !flags.some((flag) => name === `flag ${flag}`),
  );
  return { ...above, held, flags, unsure };
}

function surveyFrom(start: Position, search: Search, source: Source): Survey {
  const reach = reachFrom(start, search);
  // Many rooms may lie behind one door.
  const movesByRoom = new Map<number, Move[]>();
  return {
    reach,
    source,
    blame: (door) => ({
      why: explain(door, reach, source),
      field: missingFor(door, reach)?.fact.startsWith('key ') ? 'key' : fieldThatShuts(door.deed),
    }),
    movesTo(room) {
      const known = movesByRoom.get(room);
      if (known) return known;
      const play = leanPlayTo([room], start, search);
      const moves = play ? movesOf(play, search) : [];
      movesByRoom.set(room, moves);
      return moves;
    },
  };
}
