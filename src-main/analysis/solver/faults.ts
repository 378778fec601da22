import type { AuthoredExit } from '../../core/content';
import { roomOn } from '../../core/places/dungeon';
import type { Deed } from './deeds';
import type { Source } from './facts';
import { type Fault, pathOfDeed, pathOfFloor, pathOfRoom } from './findings';
import { nameOf, nameOfDoor, obstacleBefore, type Reach } from './obstacles';
import type { Move } from './plays';
import type { Action, Puzzle } from './puzzle';

/** What a search has found, from which the faults are put into words. */
export interface Survey {
  readonly reach: Reach;
  readonly source: Source;
  /** Why no play gets through a door, and the field of it that is to blame. */
  readonly blame: (door: Action) => { readonly why: string; readonly field: keyof AuthoredExit };
  readonly movesTo: (room: number) => Move[];
}

export function fieldThatShuts({ door }: Deed): keyof AuthoredExit {
  return (
    (['hiddenUntil', 'if', 'flag', 'effects'] as const).find((field) => door?.[field] !== undefined) ?? 'to'
  );
}

function unproved(text: string, deed: Deed, field: keyof AuthoredExit, { template }: Source): Fault {
  return { code: 'unproved', text, path: pathOfDeed(deed, field, template), roomId: deed.room.id, moves: [] };
}

export function uncounted(deed: Deed, source: Source): Fault {
  return unproved(
    'This uses up an item of which there may be several, and copies are not counted.',
    deed,
    'to',
    source,
  );
}

export function undecided(deed: Deed, source: Source): Fault {
  const text =
    "This hangs on the hero's figures, or on a flag or a counter that fights, events or the floors above may change. It was taken to be open and safe: play it to see.";
  return unproved(text, deed, fieldThatShuts(deed), source);
}

export function tooLarge({ floor }: Puzzle, { template }: Source): Fault {
  return {
    code: 'unproved',
    text: 'It has too many choices that cannot be undone to be proved.',
    path: pathOfFloor(floor.floorNumber, template),
    roomId: floor.startRoomId,
    moves: [],
  };
}

export function faultsOfReach(survey: Survey): Fault[] {
  const { reach, source } = survey;
  const { rooms, exits, floor } = reach.puzzle;
  const faults: Fault[] = [];

  if (!exits.some((exit) => reach.rooms.has(exit))) {
    const exit = roomOn(floor, floor.exitRoomId);
    const { door, why, moves } = whyShutOut(exits, survey);
    faults.push({
      code: 'unsolvable',
      text: `No play reaches the exit, ${nameOf(exit)}: ${why}.`,
      path: door
        ? pathOfDeed(door.deed, survey.blame(door).field, source.template)
        : pathOfRoom(exit, source.template),
      roomId: door?.deed.room.id ?? exit.id,
      moves,
    });
  }
  for (const room of rooms.filter(({ layoutIndex }) => !reach.rooms.has(layoutIndex))) {
    const { why, moves } = whyShutOut([room.layoutIndex], survey);
    const text = `No play enters ${nameOf(room)}: ${why}.`;
    faults.push({
      code: 'unreachable-room',
      text,
      path: pathOfRoom(room, source.template),
      roomId: room.id,
      moves,
    });
  }
  return faults;
}

/** With no door to walk to, the moves go as far as play does: to the exit, or else to the last room found. */
function whyShutOut(
  goals: readonly number[],
  { reach, blame, movesTo }: Survey,
): { door: Action | null; why: string; moves: Move[] } {
  const door = obstacleBefore(goals, reach);
  const furthest = reach.puzzle.exits.find((exit) => reach.rooms.has(exit)) ?? [...reach.rooms.keys()].at(-1);
  const unjoined =
    furthest === undefined
      ? 'the first room kills the hero'
      : 'no exit leads there from a room that can be entered';
  return {
    door,
    why: door ? blame(door).why : unjoined,
    moves: movesTo(door?.from ?? furthest ?? reach.puzzle.start),
  };
}

/** `survey` is of the plays that follow the mistake, and `moves` lead up to it. */
export function deadEnd(
  deed: Deed,
  moves: readonly Move[],
  { reach, blame, source }: Omit<Survey, 'movesTo'>,
): Fault {
  const door = obstacleBefore(reach.puzzle.waysOut, reach);
  const mistake = deed.door
    ? `takes ${nameOfDoor({ deed })}`
    : `chooses to ${deed.text} in ${nameOf(deed.room)}`;
  const why = door ? blame(door).why : 'no exit leads on to one';
  const field = deed.door?.effects ? 'effects' : deed.door?.oneWay && !deed.door.chances ? 'oneWay' : 'to';
  return {
    code: 'dead-end',
    text: `A play that ${mistake} can be left with no way out: ${why}.`,
    path: pathOfDeed(deed, field, source.template),
    roomId: deed.room.id,
    moves,
  };
}
