import { msg } from '../../../src-shared/words/message';
import type { CommandRule, RunState, Step } from '../engine';
import { refuse, sum, type Verdict } from '../foundation';
import { updateDread } from './gauge';
import { isWatcherAwake } from './state';

/** The Watcher is in the tally of those beaten, but it is only ever driven off. */
export function slainIn({ tally, dread }: RunState): number {
  return sum(Object.values(tally.killed)) - dread.watcherReturns;
}

/** Stairs and every way out ask this first. */
export function checkSeal(run: RunState): Verdict {
  return isWatcherAwake(run.dread)
    ? refuse('SEALED_BY_WATCHER', msg('Your Dread has sealed the way.'))
    : null;
}

/** A place calls this as the hero sets off, before the move costs any Dread. */
export function noteMove(step: Step): void {
  if (isWatcherAwake(step.run.dread)) updateDread(step, { watcherDue: true });
}

export const faceWatcherRule: CommandRule<'faceWatcher'> = {
  during: ['peace'],
  candidates: ({ run }) => (isWatcherAwake(run.dread) ? [{ type: 'faceWatcher' }] : []),
  check: ({ run }) =>
    isWatcherAwake(run.dread) ? null : refuse('NOT_HERE', msg('Nothing is watching you yet.')),
  perform: noteMove,
};
