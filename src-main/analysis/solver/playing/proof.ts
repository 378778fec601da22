import type { Effect } from '../../../core/content';
import type { RunState } from '../../../core/engine';
import { spread } from '../../../core/foundation';
import { carriedItems } from '../../../core/hero';
import { planFloor, roomOn } from '../../../core/places/dungeon';
import { doubtedIn, spreadDoubt } from '../conditions';
import type { Deed } from '../deeds';
import { type Fact, factsOfItem, type Source, subjectOf } from '../facts';
import {
  deadEnd,
  faultsOfReach,
  fieldThatShuts,
  type Survey,
  tooLarge,
  uncounted,
  undecided,
} from '../faults';
import { type Fault, pathOfRoom } from '../findings';
import type { FloorProof } from '../floor-proof';
import { describe, KILLS, nameOfDoor } from '../obstacles';
import { spellOut } from '../plays';
import { factsIn, type Puzzle, type Standing } from '../puzzle';
import { effectListsIn, nameWrittenBy } from '../reading';
import { TooLargeError } from '../search';
import { deedsTo, Playthrough, type Situated } from './playthrough';

function effectsOn({ floor }: Puzzle, { template, registry }: Source): Effect[] {
  return planFloor(template, floor.floorNumber, registry).authoredRooms.flatMap(effectListsIn).flat();
}

/** Proves a floor by playing it in every way. */
export function playOutFloor(puzzle: Puzzle, standing: Standing, given: Source): FloorProof {
  const effects = effectsOn(puzzle, given);
  const doubted = spreadDoubt(effects, {
    ...given,
    doubted: new Set([...doubtedIn(given), ...standing.unsure]),
  });
  const source = { ...given, doubted };
  const playthrough = new Playthrough(puzzle, standing, source);
  // Copies are counted on a floor, but only one of each is known to be brought down to it.
  const doubts = (): Fault[] => [
    ...(puzzle.floor.floorNumber > 1 ? puzzle.uncounted : []).map((deed) => uncounted(deed, source)),
    ...[...playthrough.offered]
      .filter(({ isUndecided }) => isUndecided)
      .map((deed) => undecided(deed, source)),
  ];

  try {
    const states = [...playthrough.states()];
    const faults = [
      ...doubts(),
      ...faultsOfReach(surveyOf(states, puzzle, source)),
      ...deadEndsAmong(states, puzzle, source),
    ];
    const atExits = states.filter(({ room }) => puzzle.exits.includes(room)).map(({ run }) => run);
    return { faults, below: standingAfter(atExits, { ...standing, unsure: [...doubted] }, puzzle, source) };
  } catch (error) {
    if (!(error instanceof TooLargeError)) throw error;
    // With nothing known, the floors below get the benefit of the doubt.
    const unsure = [...new Set([...doubted, ...effects.flatMap((effect) => nameWrittenBy(effect) ?? [])])];
    return {
      faults: [...doubts(), tooLarge(puzzle, source)],
      below: { ...standing, held: puzzle.neededBelow, unsure },
    };
  }
}

function factsOf({ hero, flags }: RunState, source: Source): Set<Fact> {
  return new Set([
    ...carriedItems(hero).flatMap(({ templateId }) => factsOfItem(templateId, source)),
    ...flags.map((flag): Fact => `flag ${flag}`),
  ]);
}

function isTrueOf(facts: ReadonlySet<Fact>, fact: Fact): boolean {
  return fact.startsWith('unset ') ? !facts.has(`flag ${subjectOf(fact)}`) : facts.has(fact);
}

/** What all of these runs agree on. */
export function standingAfter(
  runs: readonly RunState[],
  above: Standing,
  puzzle: Puzzle,
  source: Source,
): Standing {
  const factsByRun = runs.map((run) => factsOf(run, source));
  const brought = factsIn(above.held, puzzle);
  const isSure = (fact: Fact): boolean => {
    if (fact.startsWith('untaken ')) return brought.includes(fact);
    if (fact === 'light' && puzzle.floor.floorNumber > 1 && brought.includes(fact)) return true;
    if (
      fact === 'survival' ||
      (fact.startsWith('unset ') && above.unsure.includes(`flag ${subjectOf(fact)}`))
    )
      return false;
    return factsByRun.every((facts) => isTrueOf(facts, fact));
  };
  const [first] = runs;
  const flags = first?.flags.filter((flag) => isSure(`flag ${flag}`)) ?? [];
  const counters =
    first?.counters.filter(({ id, value }) =>
      runs.every((run) => run.counters.some((each) => each.id === id && each.value === value)),
    ) ?? [];
  const namesIn = (known: Pick<Standing, 'flags' | 'counters'>): Fact[] => [
    ...known.flags.map((flag): Fact => `flag ${flag}`),
    ...known.counters.map(({ id }): Fact => `counter ${id}`),
  ];
  const agreed = new Set(namesIn({ flags, counters }));
  return {
    held: puzzle.facts.reduce((held, fact, bit) => (isSure(fact) ? held | (1n << BigInt(bit)) : held), 0n),
    flags,
    counters,
    unsure: [...new Set([...above.unsure, ...runs.flatMap(namesIn)])].filter((name) => !agreed.has(name)),
  };
}

function surveyOf(states: readonly Situated[], puzzle: Puzzle, source: Source): Survey {
  const firstIn = new Map(states.toReversed().map((state) => [state.room, state]));
  return {
    reach: { puzzle, rooms: new Map(states.map(({ room }) => [room, 0n])) },
    source,
    blame({ deed, from }) {
      const door = nameOfDoor({ deed });
      if (deed.needs.includes('survival')) return { why: `${door} ${KILLS}`, field: fieldThatShuts(deed) };
      const held = states.filter(({ room }) => room === from).map(({ run }) => factsOf(run, source));
      const lacking = deed.needs.find((fact) => !held.some((facts) => isTrueOf(facts, fact)));
      const asked = lacking
        ? [describe(lacking)]
        : deed.conditions.map((condition) => `"${condition}" to hold`);
      return {
        why:
          asked.length > 0
            ? `${door} needs ${asked.join(' and ')}, and no play brings that about there`
            : `no play gets through ${door} alive`,
        field: lacking?.startsWith('key ') ? 'key' : fieldThatShuts(deed),
      };
    },
    movesTo(room) {
      const state = firstIn.get(room);
      return state ? spellOut(deedsTo(state)) : [];
    },
  };
}

/** Each deed that leads from a state with a way out to one with none, by the shortest play that shows it. */
function deadEndsAmong(states: readonly Situated[], puzzle: Puzzle, source: Source): Fault[] {
  const cameFrom = new Map(states.map((state): [Situated, Situated[]] => [state, []]));
  for (const state of states) for (const { after } of state.next) cameFrom.get(after)?.push(state);
  const canLeave = spread(
    states.filter(({ room }) => puzzle.waysOut.includes(room)),
    (state) => cameFrom.get(state) ?? [],
  );

  const faults = new Map<Deed, Fault>();
  for (const state of states.filter((each) => canLeave.has(each))) {
    for (const { deed, after } of state.next) {
      if (canLeave.has(after) || faults.has(deed)) continue;
      const stranded = spread([after], ({ next }) => next.map((step) => step.after));
      faults.set(
        deed,
        deadEnd(deed, spellOut([...deedsTo(state), deed]), surveyOf([...stranded], puzzle, source)),
      );
    }
  }
  // The first room's own chances may strand the hero before any move.
  const doomed = canLeave.size > 0 ? states.filter((state) => !state.last && !canLeave.has(state)) : [];
  const { floor } = puzzle;
  const atOnce: Fault = {
    code: 'dead-end',
    text: 'What happens on entering the first room can leave a play with no way out.',
    path: pathOfRoom(roomOn(floor, floor.startRoomId), source.template),
    roomId: floor.startRoomId,
    moves: [],
  };
  return [...(doomed.length > 0 ? [atOnce] : []), ...faults.values()];
}
