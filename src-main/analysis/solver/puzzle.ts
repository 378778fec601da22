import { kitOf } from '../../core/content';
import type { RunState } from '../../core/engine';
import {
  type DungeonState,
  type FloorState,
  planFloor,
  type RoomInstanceState,
} from '../../core/places/dungeon';
import { type Deed, deedsOn } from './deeds';
import { type Fact, factsOfItem, type Source } from './facts';
import { isIntricate } from './intricate';
import { readIn } from './reading';

/** A set of facts, one to a bit. */
export type Facts = bigint;

/** A deed with its facts as bits and its rooms as layout indices. */
export interface Action {
  readonly deed: Deed;
  readonly from: number;
  readonly to: number;
  readonly needs: Facts;
  readonly gains: Facts;
  readonly losses: Facts;
}

/** What is known of the hero on coming to a floor. */
export interface Standing {
  readonly held: Facts;
  /** The flags that are set, and the counters that are not 0, in every play. */
  readonly flags: readonly string[];
  readonly counters: RunState['counters'];
  /** The flags and counters in which plays differ. */
  readonly unsure: readonly Fact[];
}

export interface Puzzle {
  readonly floor: FloorState;
  readonly deeds: readonly Deed[];
  /** Its facts and actions do not tell all, so it must be played out. */
  readonly isIntricate: boolean;
  /** By layout index, as are the two lists of doors. */
  readonly rooms: readonly RoomInstanceState[];
  readonly doorsFrom: readonly (readonly Action[])[];
  readonly doorsInto: readonly (readonly Action[])[];
  /** All that is not a door, and changes a fact that matters. */
  readonly tasks: readonly Action[];
  readonly start: number;
  /** Where the floor is finished, and where the hero can at least leave it. */
  readonly exits: readonly number[];
  readonly waysOut: readonly number[];
  readonly losable: Facts;
  /** What the floors below ask for. */
  readonly neededBelow: Facts;
  /** By bit. */
  readonly facts: readonly Fact[];
  /** Deeds that use up an item of which there may be several. Copies are not counted. */
  readonly uncounted: readonly Deed[];
  /** Doors, and deeds that matter, that ask for more than can be decided. */
  readonly undecided: readonly Deed[];
}

export function bitsOf(facts: Facts): Facts[] {
  const bits: Facts[] = [];
  for (let rest = facts; rest !== 0n; rest &= rest - 1n) bits.push(rest & -rest);
  return bits;
}

export function factsIn(held: Facts, { facts }: Puzzle): Fact[] {
  return facts.filter((_, bit) => ((held >> BigInt(bit)) & 1n) === 1n);
}

export function holds(held: Facts, wanted: Facts): boolean {
  return wanted === 0n || (held & wanted) === wanted;
}

/** A puzzle for each floor, and the facts that a run begins with. Facts that nothing needs are left out. */
export function puzzlesOf(dungeon: DungeonState, source: Source): { puzzles: Puzzle[]; atStart: Standing } {
  const kit = kitOf(source.template, source.registry).flatMap((id) => factsOfItem(id, source));
  const floors = Object.values(dungeon.floors).map((floor) => {
    const plan = planFloor(source.template, floor.floorNumber, source.registry);
    const deeds = deedsOn(floor, source);
    const intricate = isIntricate(plan, source);
    const read = intricate ? plan.authoredRooms.flatMap((room) => readIn(room, source)) : [];
    return { floor, deeds, intricate, asked: [...deeds.flatMap(({ needs }) => needs), ...read] };
  });
  const allDeeds = floors.flatMap(({ deeds }) => deeds);
  const needed = new Set(floors.flatMap(({ asked }) => asked));
  const lost = new Set(allDeeds.flatMap(({ losses }) => losses.filter((fact) => needed.has(fact))));
  const losable = [...lost].filter((fact) => hasOneSource(fact, kit, allDeeds));

  // What can be lost must not be found a second time.
  const untaken = (gains: readonly Fact[]): Fact[] =>
    gains.filter((fact) => losable.includes(fact)).map((fact): Fact => `untaken ${fact}`);
  const facts = [...needed, ...untaken(losable)];
  const bits = new Map(facts.map((fact, bit) => [fact, 1n << BigInt(bit)]));
  const toBits = (list: readonly Fact[]): Facts =>
    list.reduce((all, fact) => all | (bits.get(fact) ?? 0n), 0n);

  const toAction = (deed: Deed): Action => ({
    deed,
    from: deed.room.layoutIndex,
    to: deed.to.layoutIndex,
    needs: toBits([...deed.needs, ...untaken(deed.gains)]),
    gains: toBits(deed.gains),
    losses: toBits([...deed.losses.filter((fact) => losable.includes(fact)), ...untaken(deed.gains)]),
  });

  const needsByFloor = floors.map(({ asked }) => toBits(asked));
  const puzzles = floors.map(({ floor, deeds, intricate }, index) => ({
    ...graphOf(floor, deeds.map(toAction)),
    deeds,
    isIntricate: intricate,
    losable: toBits([...losable, ...untaken(losable)]),
    neededBelow: needsByFloor.slice(index + 1).reduce((all, needs) => all | needs, toBits(untaken(losable))),
    facts,
    undecided: deeds.filter(
      ({ isUndecided, door, gains }) => isUndecided && (door !== undefined || toBits(gains) !== 0n),
    ),
    uncounted: deeds.filter(({ losses }) => losses.some((fact) => lost.has(fact) && !losable.includes(fact))),
  }));
  const notYetDone = facts.filter((fact) => fact.startsWith('unset ') || fact.startsWith('untaken '));
  return { puzzles, atStart: { held: toBits([...kit, ...notYetDone]), flags: [], counters: [], unsure: [] } };
}

function hasOneSource(fact: Fact, kit: readonly Fact[], deeds: readonly Deed[]): boolean {
  return [...kit, ...deeds.flatMap(({ gains }) => gains)].filter((other) => other === fact).length <= 1;
}

function graphOf(
  floor: FloorState,
  actions: readonly Action[],
): Pick<Puzzle, 'floor' | 'rooms' | 'doorsFrom' | 'doorsInto' | 'tasks' | 'start' | 'exits' | 'waysOut'> {
  const rooms = Object.values(floor.rooms).sort((a, b) => a.layoutIndex - b.layoutIndex);
  const indicesOf = (matches: (room: RoomInstanceState) => boolean): number[] =>
    rooms.filter(matches).map((room) => room.layoutIndex);

  const doorsFrom = rooms.map((): Action[] => []);
  const doorsInto = rooms.map((): Action[] => []);
  for (const action of actions.filter(({ deed }) => deed.door)) {
    doorsFrom[action.from]?.push(action);
    doorsInto[action.to]?.push(action);
  }

  return {
    floor,
    rooms,
    doorsFrom,
    doorsInto,
    tasks: actions.filter(({ deed, gains, losses }) => !deed.door && (gains | losses) !== 0n),
    start: rooms.findIndex((room) => room.id === floor.startRoomId),
    exits: indicesOf(
      ({ id, contents }) =>
        id === floor.exitRoomId || (contents.type === 'stairwell' && contents.leadsToNextFloor),
    ),
    waysOut: indicesOf(({ type }) => type === 'stairwell' || type === 'threshold' || type === 'boss'),
  };
}
