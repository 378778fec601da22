import { leanest, type Play, playTo, stepsTo } from './plays';
import { type Action, bitsOf, type Facts } from './puzzle';
import { perform, type Position, type Search } from './search';

/** An action after which some play has no way out, and that play. */
export interface Trap {
  readonly action: Action;
  readonly play: Play;
}

/** Only what cannot be undone can strand the hero, so each such action is tried in turn. */
export function* findTraps(start: Position, search: Search): Generator<Trap> {
  const { doorsFrom, tasks } = search.puzzle;
  const hunt = new TrapHunt(start, search);
  if (!hunt.escapes(start)) return;

  const reported = new Set<Action>();
  for (const action of [...doorsFrom.flat(), ...tasks].filter(isIrreversible)) {
    const play = reported.has(action) ? null : hunt.strandedBy(action);
    const trap = play && hunt.firstMistakeIn(play);
    if (!trap || reported.has(trap.action)) continue;
    reported.add(trap.action);
    yield trap;
  }
}

function isIrreversible({ deed, losses }: Action): boolean {
  return deed.door?.oneWay === true || losses !== 0n;
}

class TrapHunt {
  private readonly verdicts = new Map<string, boolean>();

  constructor(
    private readonly start: Position,
    private readonly search: Search,
  ) {}

  escapes({ room, held }: Position): boolean {
    const key = `${room}/${held.toString(32)}`;
    const verdict =
      this.verdicts.get(key) ?? playTo(this.search.puzzle.waysOut, { room, held }, 0n, this.search) !== null;
    this.verdicts.set(key, verdict);
    return verdict;
  }

  /**
   * Takes any play through the action. If it escapes, it owes that to a few of its facts, and a play that is
   * stranded must lack one of those. So each is shunned in turn, and no other subset need be tried.
   */
  strandedBy(action: Action): Play | null {
    const toShun = new Set<Facts>([0n]);
    for (const shunned of toShun) {
      const play = this.playThrough(action, shunned);
      if (!play) continue;
      if (!this.escapes(play.position)) return play;
      for (const fact of this.lifelinesOf(play.position)) toShun.add(shunned | fact);
    }
    return null;
  }

  /** The play may have been doomed by something earlier than its last action. */
  firstMistakeIn(play: Play): Trap | null {
    const position = stepsTo(play.position).find(
      (step) => step.last && isIrreversible(step.last.action) && !this.escapes(step),
    );
    if (!position?.last) return null;

    const { action } = position.last;
    const replay = (shunned: Facts): Play | null => {
      const other = this.playThrough(action, shunned);
      return other && !this.escapes(other.position) ? other : null;
    };
    return { action, play: leanest({ ...play, position, room: position.room }, replay) };
  }

  private playThrough(action: Action, shunned: Facts): Play | null {
    const before = this.search.find(
      this.start,
      shunned,
      (plateau) =>
        plateau.region.has(action.from) &&
        this.search.allows(action, plateau.held, shunned) &&
        (perform(action, plateau).held & shunned) === 0n,
    );
    return before && { position: perform(action, before), room: action.to, shunned };
  }

  /** Facts that are enough to escape with, none of which can be spared. */
  private lifelinesOf({ room, held }: Position): Facts[] {
    if (this.escapes({ room, held: 0n })) return [];
    return bitsOf(
      bitsOf(held).reduce(
        (kept, fact) => (this.escapes({ room, held: kept & ~fact }) ? kept & ~fact : kept),
        held,
      ),
    );
  }
}
