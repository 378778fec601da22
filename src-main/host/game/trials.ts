import { ok } from '../../core/foundation';
import { startRun, step } from '../../core/run';
import type { RecordedCommand } from '../../saves';
import type { Sitting, Trial, TurnResult } from './sitting';

export function beginTrial(sitting: Sitting, { setup, content }: Omit<Trial, 'run'>): TurnResult {
  const { run, events } = startRun(setup, content);
  return ok({ sitting: { ...sitting, trial: { setup, run, content } }, events });
}

export function advanceTrial(sitting: Sitting, trial: Trial, command: RecordedCommand): TurnResult {
  const stepped = step(trial.run, command, trial.content);
  if (!stepped.success) return stepped;
  const { run, events } = stepped.value;
  return ok({ sitting: { ...sitting, trial: { ...trial, run } }, events });
}
