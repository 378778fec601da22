/** Presses that come closer together than this were made without a new look at the screen. */
export const BURST_GAP_MS = 400;

/** The controls that input could reach at one moment, each with what it meant. */
export interface Sight<Control> {
  readonly meanings: ReadonlyMap<Control, string>;
  readonly focused: Control;
}

export interface Press<Control> {
  readonly at: number;
  readonly target: Control;
  /** Enter takes whatever has the focus, where any other key names its control. */
  readonly aim: 'focus' | 'control';
}

export interface BurstGuard<Control> {
  /** Whether the press may act. One that may not takes the rest of its burst with it. */
  readonly admit: (press: Press<Control>) => boolean;
  /** A command leaves, by whatever device. */
  readonly noteCommand: (at: number) => void;
  /** For a press that can do no harm. It carries its burst on, or begins one. */
  readonly notePress: (at: number) => void;
  /** For an answer that the player has yet to see. */
  readonly prolong: (at: number) => void;
  readonly end: () => void;
}

/**
 * Keeps a row of quick presses on the screen that it was meant for. Strikes may follow each other at any pace,
 * but once one of them kills, the rest do nothing until the player pauses.
 */
export function createBurstGuard<Control>(look: () => Sight<Control>): BurstGuard<Control> {
  let seen: Sight<Control> | null = null;
  let lastsUntil = -Infinity;
  let hasStrayed = false;

  function isAsSeen({ target, aim }: Press<Control>, now: Sight<Control>): boolean {
    if (!seen) return true;
    const hasFocusFallen = seen.meanings.has(seen.focused) && !now.meanings.has(seen.focused);
    if (aim === 'focus' && hasFocusFallen) return false;
    return seen.meanings.get(target) === now.meanings.get(target);
  }

  function prolong(at: number): void {
    lastsUntil = Math.max(lastsUntil, at + BURST_GAP_MS);
  }

  function begin(at: number): void {
    seen = look();
    hasStrayed = false;
    prolong(at);
  }

  return {
    admit(press) {
      const now = look();
      hasStrayed = press.at < lastsUntil && (hasStrayed || !isAsSeen(press, now));
      prolong(press.at);
      if (!hasStrayed) seen = now;
      return !hasStrayed;
    },
    noteCommand: begin,
    notePress(at) {
      if (at < lastsUntil) prolong(at);
      else begin(at);
    },
    prolong,
    end() {
      seen = null;
      hasStrayed = false;
    },
  };
}
