import { type Action, type Facts, holds, type Puzzle } from './puzzle';

/** Where the hero stands, and how they came to. Walks between rooms that lead to each other are left out. */
export interface Position {
  readonly room: number;
  readonly held: Facts;
  readonly last?: { readonly action: Action; readonly before: Position };
}

/** A position at which all has been done that cannot be regretted. */
export interface Plateau extends Position {
  /** The rooms that the hero can walk to and come back from. */
  readonly region: ReadonlySet<number>;
}

export class TooLargeError extends Error {}

/** In rooms visited and positions compared, so that every machine gives up at the same point. */
const WORK_LIMIT = 20_000_000;

export function perform(action: Action, before: Position): Position {
  return { room: action.to, held: (before.held & ~action.losses) | action.gains, last: { action, before } };
}

/**
 * Searches the plays of one floor. Whatever can be fetched and brought back is fetched at once, so twenty keys
 * make one position and not 2^20. The search branches only at what cannot be undone.
 */
export class Search {
  private work = 0;

  constructor(readonly puzzle: Puzzle) {}

  /** Whether a hero who shuns some facts would take this action. One that can be lost again may be held a while. */
  allows(action: Action, held: Facts, shunned: Facts): boolean {
    return (
      holds(held, action.needs) &&
      (action.gains === 0n || (action.gains & shunned & ~this.puzzle.losable) === 0n)
    );
  }

  /** Whatever such a hero can reach, they can reach from one of these plateaus with no fewer facts. */
  *plateaus(from: Position, shunned: Facts = 0n): Generator<Plateau> {
    const seen = new Map<number, Facts[]>();
    const waiting = [this.climb(from, shunned)];

    for (let plateau = waiting.pop(); plateau; plateau = waiting.pop()) {
      const { held, region } = plateau;
      const rivals = seen.get(Math.min(...region)) ?? [];
      this.spend(rivals.length);
      if (rivals.some((rival) => holds(rival, held) && (rival & shunned) === (held & shunned))) continue;
      seen.set(Math.min(...region), [...rivals, held]);
      yield plateau;

      const before = plateau;
      const next = this.commitments(plateau, shunned).map((action) =>
        this.climb(perform(action, before), shunned),
      );
      // The richest goes first, so that the poorer ones find themselves outdone.
      waiting.push(...next.sort((a, b) => countOf(a.held) - countOf(b.held)));
    }
  }

  find(from: Position, shunned: Facts, isGoal: (plateau: Plateau) => boolean): Plateau | null {
    for (const plateau of this.plateaus(from, shunned)) if (isGoal(plateau)) return plateau;
    return null;
  }

  private climb(from: Position, shunned: Facts): Plateau {
    let position = from;
    for (;;) {
      const region = this.regionAround(from.room, position.held, shunned);
      const before = position;
      this.spend(this.puzzle.tasks.length);
      for (const task of this.puzzle.tasks) {
        if (!region.has(task.from) || task.losses !== 0n || holds(position.held, task.gains)) continue;
        if (this.allows(task, position.held, shunned)) position = perform(task, position);
      }
      if (position === before) return { ...position, region };
    }
  }

  private commitments({ region, held }: Plateau, shunned: Facts): Action[] {
    const { doorsFrom, tasks } = this.puzzle;
    return [
      ...[...region].flatMap((room) => doorsFrom[room] ?? []).filter((door) => !region.has(door.to)),
      ...tasks.filter((task) => task.losses !== 0n && region.has(task.from)),
    ].filter((action) => this.allows(action, held, shunned));
  }

  private regionAround(room: number, held: Facts, shunned: Facts): Set<number> {
    const { doorsFrom, doorsInto } = this.puzzle;
    const ahead = new Set([room]);
    for (const here of ahead) {
      for (const door of doorsFrom[here] ?? []) if (this.allows(door, held, shunned)) ahead.add(door.to);
    }
    const region = new Set([room]);
    for (const here of region) {
      for (const door of doorsInto[here] ?? []) {
        if (ahead.has(door.from) && this.allows(door, held, shunned)) region.add(door.from);
      }
    }
    this.spend(ahead.size + region.size);
    return region;
  }

  private spend(work: number): void {
    this.work += work;
    if (this.work > WORK_LIMIT) throw new TooLargeError();
  }
}

function countOf(facts: Facts): number {
  return facts.toString(2).replaceAll('0', '').length;
}
