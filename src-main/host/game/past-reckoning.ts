import type { Reply } from '../../../src-shared/channels';
import type { ReckonedFloor } from '../../../src-shared/views/run-end';
import { createContentRegistry } from '../../core/content';
import type { RunState } from '../../core/engine';
import { err, ok } from '../../core/foundation';
import { presentRunEnd } from '../../presentation';
import { playBack, playToEnd, type Replay } from '../../saves';

/** A replay of format 1 does not hold its end. A run that plays out otherwise now would be reckoned untruly. */
function endOf(replay: Replay): RunState | null {
  return replay.ended ?? (playBack(replay) === null ? playToEnd(replay) : null);
}

/** The reckoning of a run in the history, on the content that it was played on. */
export function pastReckoning(replay: Replay | null): Reply<ReckonedFloor[]> {
  if (!replay) {
    return err({ code: 'NO_RECKONING', message: 'The replay that held this reckoning is gone or damaged.' });
  }
  const ended = endOf(replay);
  if (!ended) {
    return err({
      code: 'NO_RECKONING',
      message: 'This run was played by older rules, and kept no reckoning.',
    });
  }
  const { entries, tuning } = replay.content;
  return ok(presentRunEnd(ended, createContentRegistry(entries, tuning)).reckoning);
}
