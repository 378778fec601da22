import type { RoomInstanceState } from '../../core/places/dungeon';
import { type Fact, type Source, subjectOf } from './facts';
import { type Action, bitsOf, type Facts, type Puzzle } from './puzzle';
import type { Position, Search } from './search';

/** All that the plays from one position come to. */
export interface Reach {
  /** Each room that is entered, with every fact that some play holds there. */
  readonly rooms: ReadonlyMap<number, Facts>;
  readonly puzzle: Puzzle;
}

export const KILLS = 'kills a hero who has the starting kit and full health';

export function reachFrom(start: Position, search: Search): Reach {
  const { puzzle } = search;
  const rooms = new Map<number, Facts>();
  for (const { region, held } of search.plateaus(start)) {
    for (const room of region) rooms.set(room, (rooms.get(room) ?? 0n) | held);
    if (rooms.size === puzzle.rooms.length) break;
  }
  return { rooms, puzzle };
}

export function nameOf(room: RoomInstanceState): string {
  return room.authoredId === undefined ? `room ${room.layoutIndex + 1}` : `"${room.authoredId}"`;
}

export function nameOfDoor({ deed: { text, room, command } }: Pick<Action, 'deed'>): string {
  return command.type === 'move'
    ? `the way ${text} from ${nameOf(room)}`
    : `the way out of ${nameOf(room)} (${text})`;
}

/** The shut door nearest to the goals at which play stops, or null where no door leads to them at all. */
export function obstacleBefore(goals: readonly number[], { rooms, puzzle }: Reach): Action | null {
  const beyond = new Set(goals);
  for (const room of beyond) {
    for (const door of puzzle.doorsInto[room] ?? []) {
      if (rooms.has(door.from)) return door;
      beyond.add(door.from);
    }
  }
  return null;
}

export function missingFor(action: Action, { rooms, puzzle }: Reach): { fact: Fact; bit: Facts } | null {
  const [bit] = [...bitsOf(action.needs & ~(rooms.get(action.from) ?? 0n)), ...bitsOf(action.needs)];
  const fact = bit === undefined ? undefined : puzzle.facts[bit.toString(2).length - 1];
  return bit === undefined || fact === undefined ? null : { fact, bit };
}

/** Says what an action needs and why no play has it, following one obstacle to the next. */
export function explain(action: Action, reach: Reach, source: Source, told: readonly Action[] = []): string {
  const missing = missingFor(action, reach);
  if (!missing) return '';
  const subject = action.deed.door ? nameOfDoor(action) : `to ${action.deed.text} there`;
  if (missing.fact === 'survival') return `${subject} ${KILLS}`;
  const needs = `${subject} needs ${describe(missing.fact)}`;

  const giver = reach.puzzle.tasks.find((task) => (task.gains & missing.bit) !== 0n);
  if (!giver) return `${needs}, ${whyAbsent(missing.fact, source)}`;
  const found = `${needs}, which is ${missing.fact.startsWith('flag ') ? 'set' : 'found'} in ${nameOf(giver.deed.room)}`;

  const isEntered = reach.rooms.has(giver.from);
  if (isEntered && ((reach.rooms.get(giver.from) ?? 0n) & missing.bit) !== 0n) {
    return `${found}, from where no play brings it back`;
  }
  const next = isEntered ? giver : obstacleBefore([giver.from], reach);
  if (!next) return `${found}, out of reach`;
  if (next === action) return `${found}, ${isEntered ? 'by that same deed' : 'behind that same door'}`;
  if (told.includes(next)) return next.deed.door ? `${found}, behind ${nameOfDoor(next)}` : found;
  return `${found}; ${explain(next, reach, source, [...told, action])}`;
}

export function describe(fact: Fact): string {
  if (fact === 'light') return 'a light';
  if (fact.startsWith('unset ')) return `the flag "${subjectOf(fact)}" not to be set`;
  if (fact.startsWith('untaken ')) return 'it to be still there';
  return `the ${fact.slice(0, fact.indexOf(' '))} "${subjectOf(fact)}"`;
}

function whyAbsent(fact: Fact, { registry }: Source): string {
  if (fact.startsWith('unset ') || fact.startsWith('untaken ')) return 'and by then it is too late';
  if (fact.startsWith('key ') && registry.get('item', subjectOf(fact)).type !== 'key') {
    return 'whose type is not "key"';
  }
  return 'which nothing on this floor is sure to give, and which can be missed on the floors above';
}
