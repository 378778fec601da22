import type { RunCommand } from '../../../src-shared/commands/run';
import { type Deed, KILL } from './deeds';
import { type Action, bitsOf, type Facts } from './puzzle';
import { type Position, type Search, TooLargeError } from './search';

export interface Move {
  readonly text: string;
  /** An `attack` stands for the whole fight. */
  readonly command: RunCommand;
}

/** A play that ends in `room`, by a hero who shuns some facts. */
export interface Play {
  readonly position: Position;
  readonly room: number;
  readonly shunned: Facts;
}

export function stepsTo(position: Position): Position[] {
  const steps: Position[] = [];
  for (let step: Position | undefined = position; step; step = step.last?.before) steps.push(step);
  return steps.reverse();
}

/** Shuns one gain after another while the play still shows what it is meant to, so that it makes no detours. */
export function leanest(play: Play, replay: (shunned: Facts) => Play | null): Play {
  const [start = play.position] = stepsTo(play.position);
  let best = play;
  try {
    for (const fact of bitsOf(play.position.held & ~start.held)) best = replay(best.shunned | fact) ?? best;
  } catch (error) {
    if (!(error instanceof TooLargeError)) throw error;
  }
  return best;
}

export function playTo(
  rooms: readonly number[],
  from: Position,
  shunned: Facts,
  search: Search,
): Play | null {
  const roomIn = (region: ReadonlySet<number>): number | undefined => rooms.find((room) => region.has(room));
  const position = search.find(
    from,
    shunned,
    ({ region, held }) => (held & shunned) === 0n && roomIn(region) !== undefined,
  );
  const room = position ? roomIn(position.region) : undefined;
  return position && room !== undefined ? { position, room, shunned } : null;
}

export function leanPlayTo(rooms: readonly number[], from: Position, search: Search): Play | null {
  const replay = (shunned: Facts): Play | null => playTo(rooms, from, shunned, search);
  const play = replay(0n);
  return play && leanest(play, replay);
}

/** Spells a play out, with the walks and the fights that the search left implied. */
export function movesOf({ position, room, shunned }: Play, search: Search): Move[] {
  const actions = stepsTo(position).flatMap(({ last }) =>
    last ? [...walk(last.before, last.action.from, shunned, search), last.action] : [],
  );
  return spellOut([...actions, ...walk(position, room, shunned, search)].map(({ deed }) => deed));
}

/** Deeds as moves, with each fight where it must first be won. */
export function spellOut(deeds: readonly Deed[]): Move[] {
  const slain = new Set<string>();
  return deeds.flatMap(({ afterFight, room, text, command }): Move[] => {
    const fights = afterFight && !slain.has(room.id);
    if (fights) slain.add(room.id);
    const fight: Move[] = fights ? [KILL] : [];
    return command.type === 'attack' ? fight : [...fight, { text, command }];
  });
}

function walk({ room, held }: Position, goal: number, shunned: Facts, search: Search): Action[] {
  const routes = new Map<number, Action[]>([[room, []]]);
  for (const [here, route] of routes) {
    if (here === goal) return route;
    for (const door of search.puzzle.doorsFrom[here] ?? []) {
      if (!routes.has(door.to) && search.allows(door, held, shunned)) routes.set(door.to, [...route, door]);
    }
  }
  throw new Error('The solver found a play that cannot be walked');
}
