import { isWatcherAwake } from '../dread';
import { sum } from '../foundation';
import { beginFight } from './fight/begin';
import { originOf, watcherOf } from './origin';
import type { Step } from './place-rules';
import { refuse, type Verdict } from './refusal';
import type { RunState } from './state';
import { updateDread } from './vitals';

/** The Watcher is in the tally of those beaten, but it is only ever driven off. */
export function slainIn({ tally, dread }: RunState): number {
  return sum(Object.values(tally.killed)) - dread.watcherReturns;
}

/** Stairs and every way out ask this first. */
export function checkSeal(run: RunState): Verdict {
  return isWatcherAwake(run.dread) ? refuse('SEALED_BY_WATCHER', 'The Watcher has sealed the way.') : null;
}

/** A place calls this as the hero sets off, before the move costs any Dread. */
export function noteMove(step: Step): void {
  if (isWatcherAwake(step.run.dread)) updateDread(step, { watcherDue: true });
}

export function faceWatcher(step: Step): Verdict {
  if (!isWatcherAwake(step.run.dread)) return refuse('NOT_HERE', 'Nothing is watching you yet.');
  updateDread(step, { watcherDue: true });
  return null;
}

/** It waits for any other encounter to end, and loses the scent if Dread falls meanwhile. */
export function looseWatcher(step: Step): void {
  const { run, content } = step;
  const isAwake = isWatcherAwake(run.dread);
  if (!run.dread.watcherDue || (isAwake && run.encounter)) return;
  updateDread(step, { watcherDue: false });
  if (!isAwake) return;
  beginFight(step, {
    monsterId: watcherOf(originOf(run, content), content),
    instanceId: `watcher_${run.dread.watcherReturns}`,
    lairId: null,
    rank: 'watcher',
    might: 1 + content.tuning.dread.watcher.growth * run.dread.watcherReturns,
  });
}
