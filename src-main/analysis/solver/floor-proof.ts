import type { AuthoredExit } from '../../core/content';
import { roomOn } from '../../core/places/dungeon';
import type { Deed } from './deeds';
import type { Source } from './facts';
import { type Fault, pathOfDeed, pathOfFloor, pathOfRoom } from './findings';
import { explain, missingFor, nameOf, nameOfDoor, obstacleBefore, type Reach, reachFrom } from './obstacles';
import { leanPlayTo, type Move, movesOf, playTo } from './plays';
import { type Action, bitsOf, type Facts, type Puzzle } from './puzzle';
import { type Position, Search, TooLargeError } from './search';
import { findTraps, type Trap } from './traps';

export interface FloorProof {
  readonly faults: readonly Fault[];
  /** What every play that goes down holds. */
  readonly carried: Facts;
}

interface Inquiry {
  readonly start: Position;
  readonly search: Search;
  readonly source: Source;
  /** Many rooms may lie behind one door. */
  readonly movesToRoom: Map<number, Move[]>;
}

export function proveFloor(puzzle: Puzzle, held: Facts, source: Source): FloorProof {
  const start = { room: puzzle.start, held };
  const search = new Search(puzzle);
  const inquiry = { start, search, source, movesToRoom: new Map<number, Move[]>() };
  const unproved =
    (text: string, field: (deed: Deed) => keyof AuthoredExit) =>
    (deed: Deed): Fault => ({
      code: 'unproved',
      text,
      path: pathOfDeed(deed, field(deed), source.template),
      roomId: deed.room.id,
      moves: [],
    });
  const faults = [
    ...puzzle.uncounted.map(
      unproved('This uses up an item of which there may be several, and copies are not counted.', () => 'to'),
    ),
    ...puzzle.undecided.map(
      unproved(
        'This hangs on a formula, or on a flag that a trigger sets or an effect clears. It was taken to be open: play it to see.',
        fieldThatShuts,
      ),
    ),
  ];

  try {
    faults.push(...faultsOfReach(reachFrom(start, search), inquiry));
    for (const trap of findTraps(start, search)) faults.push(faultOfTrap(trap, inquiry));
    const unmissable = bitsOf(puzzle.neededBelow).filter(
      (fact) => !playTo(puzzle.exits, start, fact, search),
    );
    return { faults, carried: unmissable.reduce((all, fact) => all | fact, 0n) };
  } catch (error) {
    if (!(error instanceof TooLargeError)) throw error;
    faults.push({
      code: 'unproved',
      text: 'It has too many choices that cannot be undone to be proved.',
      path: pathOfFloor(puzzle.floor.floorNumber, source.template),
      roomId: puzzle.floor.startRoomId,
      moves: [],
    });
    // With nothing known, the floors below get the benefit of the doubt.
    return { faults, carried: puzzle.neededBelow };
  }
}

function faultsOfReach(reach: Reach, inquiry: Inquiry): Fault[] {
  const { rooms, exits, floor } = reach.puzzle;
  const { template } = inquiry.source;
  const faults: Fault[] = [];

  if (!exits.some((exit) => reach.rooms.has(exit))) {
    const exit = roomOn(floor, floor.exitRoomId);
    const { door, why, moves } = whyShutOut(exits, reach, inquiry);
    faults.push({
      code: 'unsolvable',
      text: `No play reaches the exit, ${nameOf(exit)}: ${why}.`,
      path: door ? pathOfDeed(door.deed, fieldAtFault(door, reach), template) : pathOfRoom(exit, template),
      roomId: door?.deed.room.id ?? exit.id,
      moves,
    });
  }
  for (const room of rooms.filter(({ layoutIndex }) => !reach.rooms.has(layoutIndex))) {
    const { why, moves } = whyShutOut([room.layoutIndex], reach, inquiry);
    const text = `No play enters ${nameOf(room)}: ${why}.`;
    faults.push({ code: 'unreachable-room', text, path: pathOfRoom(room, template), roomId: room.id, moves });
  }
  return faults;
}

function fieldThatShuts({ door }: Deed): 'flag' | 'if' {
  return door?.if === undefined ? 'flag' : 'if';
}

function fieldAtFault(door: Action, reach: Reach): keyof AuthoredExit {
  return missingFor(door, reach)?.fact.startsWith('key ') ? 'key' : fieldThatShuts(door.deed);
}

/** With no door to walk to, the moves go as far as play does: to the exit, or else to the last room found. */
function whyShutOut(
  goals: readonly number[],
  reach: Reach,
  inquiry: Inquiry,
): { door: Action | null; why: string; moves: Move[] } {
  const door = obstacleBefore(goals, reach);
  const furthest = reach.puzzle.exits.find((exit) => reach.rooms.has(exit)) ?? [...reach.rooms.keys()].at(-1);
  return {
    door,
    why: door ? explain(door, reach, inquiry.source) : 'no exit leads there from a room that can be entered',
    moves: movesTo(door?.from ?? furthest ?? inquiry.start.room, inquiry),
  };
}

function movesTo(room: number, { start, search, movesToRoom }: Inquiry): Move[] {
  const known = movesToRoom.get(room);
  if (known) return known;
  const play = leanPlayTo([room], start, search);
  const moves = play ? movesOf(play, search) : [];
  movesToRoom.set(room, moves);
  return moves;
}

function faultOfTrap({ action, play }: Trap, { search, source }: Inquiry): Fault {
  const { deed } = action;
  const reach = reachFrom(play.position, search);
  const door = obstacleBefore(search.puzzle.waysOut, reach);
  const mistake = deed.door
    ? `takes ${nameOfDoor(action)}`
    : `chooses to ${deed.text} in ${nameOf(deed.room)}`;
  const why = door ? explain(door, reach, source) : 'no exit leads on to one';
  return {
    code: 'dead-end',
    text: `A play that ${mistake} can be left with no way out: ${why}.`,
    path: pathOfDeed(deed, 'oneWay', source.template),
    roomId: deed.room.id,
    moves: movesOf(play, search),
  };
}
