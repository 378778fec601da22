import type { RunCommand } from '../../../../src-shared/commands/run';
import type { Briefing } from '../bot';
import { isTimeToLeave } from '../departure';
import type { Retreat } from '../fighting/brawl';
import { descend } from './features';
import { Navigator, type Wayfinding } from './navigator';
import type { Guide, Pause } from './pause';

/** Finds the way down a dungeon. */
export class Delver implements Guide {
  retreat: Retreat = 'leadsNowhere';
  readonly #sceneryUsed = new Set<string>();
  #navigator: Navigator;

  constructor(
    private readonly briefing: Briefing,
    private readonly wayfinding: Wayfinding,
  ) {
    this.#navigator = new Navigator(wayfinding);
  }

  /** Must be told of every room that the hero stands in. */
  noteRoom(roomId: string): void {
    this.#navigator.noteRoom(roomId);
  }

  leave({ view }: Pause): RunCommand | undefined {
    const [wayOut] = view.legal('extract');
    return wayOut && isTimeToLeave(view, this.briefing) ? wayOut : undefined;
  }

  goOn(pause: Pause): RunCommand | undefined {
    return this.#meddle(pause) ?? this.#walk(pause);
  }

  /** A lever or a guard may be what shuts the way on, so it deals with each once. */
  #meddle({ view }: Pause): RunCommand | undefined {
    for (const lever of view.legal('scenery')) {
      const key = [view.room?.id, lever.sceneryId, lever.useId].join('/');
      if (lever.action !== 'use' || this.#sceneryUsed.has(key) || view.isDeadly(lever)) continue;
      if (view.ways().some(({ command }) => JSON.stringify(command) === JSON.stringify(lever))) continue;
      this.#sceneryUsed.add(key);
      return lever;
    }
    return view.legal('attack')[0];
  }

  #walk(pause: Pause): RunCommand | undefined {
    const descent = descend(pause);
    if (descent) this.#navigator = new Navigator(this.wayfinding);
    const route = descent ? { command: descent, openings: 1 } : this.#navigator.nextStep(pause);
    this.retreat = route && route.openings > 1 ? 'leadsOn' : 'leadsNowhere';
    return route?.command;
  }
}
