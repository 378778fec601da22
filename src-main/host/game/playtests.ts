import { step } from '../../core/engine';
import { ok } from '../../core/foundation';
import type { RecordedCommand } from '../../saves';
import { refused } from '../refused';
import type { Playtest, SessionState, TransitionResult } from './state';

export function beginPlaytest(
  state: SessionState,
  { start, content }: Omit<Playtest, 'run'>,
): TransitionResult {
  const { run, events } = start;
  return ok({ state: { ...state, playtest: { start, run, content } }, events });
}

export function advancePlaytest(
  state: SessionState,
  playtest: Playtest,
  command: RecordedCommand,
): TransitionResult {
  const stepped = step(playtest.run, command, playtest.content);
  if (!stepped.success) return refused(stepped.error);
  const { run, events } = stepped.value;
  return ok({ state: { ...state, playtest: { ...playtest, run } }, events });
}
