import type { RunCommand } from '../../../../src-shared/commands/run';
import { HOME, isAtHand, type Landmark, manhattan, pointKey } from '../../../core/places/wilds';
import type { GlancedLand, Sight } from '../../../presentation/glance';
import type { Briefing } from '../bot';
import { bestOf } from '../choosing';
import { isTimeToLeave } from '../departure';
import { FIGHT_COST, type Outlook } from '../worth/prices';
import { restWorth } from './features';
import { EVENT_WORTH, TREASURE_WORTH, type Wayfinding } from './navigator';
import type { Guide, Pause } from './pause';

const GOALS: readonly Sight['kind'][] = ['find', 'cache', 'door', 'shelter', 'event'];
/** News and monsters cut a walk short, so it sets off for one goal up to this many times. */
const MOST_TRIES = 8;
/** A keep holds several caches. */
const STRONGHOLD_WORTH = 2 * TREASURE_WORTH;
const WORTH_OF_A_LEAGUE_NEARER = 3;

function landmarkWorth(landmark: Landmark | null, outlook: Outlook): number {
  if (landmark === 'stronghold') return STRONGHOLD_WORTH;
  if (landmark === 'shelter') return Math.max(restWorth('heal', outlook), restWorth('calm', outlook));
  if (landmark === 'event') return EVENT_WORTH;
  return landmark === 'lair' ? -FIGHT_COST : 0;
}

/** Goes out into the Wilds a league at a time, away from home or towards its errand, and takes what it sees on the way. */
export class Rover implements Guide {
  /** Flight is one step back, and the same monster still stands in the way. */
  readonly retreat = 'leadsNowhere';
  readonly #tries = new Map<string, number>();
  #isDone = false;

  constructor(
    private readonly briefing: Briefing,
    private readonly wayfinding: Wayfinding,
  ) {}

  leave({ view }: Pause): RunCommand | undefined {
    return this.#isDone ? view.legal('extract')[0] : undefined;
  }

  goOn(pause: Pause): RunCommand | undefined {
    const { view } = pause;
    const land = view.land();
    const task = this.#isDone ? undefined : (view.legal('unlockKeep')[0] ?? this.#search(pause, land));
    if (task) return task;
    this.#isDone = isTimeToLeave(view, this.briefing);
    const command = {
      type: 'followTrail',
      to: this.#isDone ? 'waystone' : this.#heading(pause, land),
    } as const;
    return view.allows(command) ? command : undefined;
  }

  /** The nearest thing in view that it has not been to, or else the spur to the landmark. */
  #search({ view, outlook }: Pause, { chunk, at, sights, landmark }: GlancedLand): RunCommand | undefined {
    const trips = sights
      .filter(({ kind, spent }) => GOALS.includes(kind) && !spent)
      .sort((a, b) => manhattan(at, a.at) - manhattan(at, b.at))
      .map(({ id, kind, at: to }) => ({
        id,
        // A find is taken by stepping on it, and anything else from the next tile.
        isReached: kind !== 'find' && isAtHand(at, to),
        command: { type: 'travel', to } as const,
      }));
    const spur = { id: 'spur', isReached: false, command: { type: 'followTrail', to: 'landmark' } as const };

    for (const { id, isReached, command } of landmarkWorth(landmark, outlook) > 0
      ? [...trips, spur]
      : trips) {
      const key = `${pointKey(chunk)}/${id}`;
      const tries = isReached ? MOST_TRIES : (this.#tries.get(key) ?? 0);
      const isOpen = tries < MOST_TRIES && view.allows(command);
      this.#tries.set(key, isOpen ? tries + 1 : id === spur.id ? MOST_TRIES : tries);
      if (isOpen) return command;
    }
    return undefined;
  }

  #heading(
    { outlook }: Pause,
    { chunk, trails, rumour }: GlancedLand,
  ): GlancedLand['trails'][number]['heading'] {
    const nearest = this.briefing.seeks && rumour && bestOf(trails, ({ to }) => -manhattan(to, rumour));
    if (nearest && manhattan(chunk, rumour) > 0) return nearest.heading;
    const outward = trails.filter(({ to }) => manhattan(to, HOME) > manhattan(chunk, HOME));
    const best = bestOf(outward, ({ to, sign }) => {
      if (this.wayfinding === 'firstDoor') return 0;
      const promise = this.wayfinding === 'byDistance' ? 0 : landmarkWorth(sign, outlook);
      return promise - (rumour ? manhattan(to, rumour) * WORTH_OF_A_LEAGUE_NEARER : 0);
    });
    return best?.heading ?? 'north';
  }
}
