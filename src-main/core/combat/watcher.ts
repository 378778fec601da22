import { originOf, watcherOf } from '../content';
import { isWatcherAwake, updateDread } from '../dread';
import type { Step } from '../engine';
import { beginFight } from './begin';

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
