import type { RunCommand } from '../../../src-shared/commands/run';
import type { ContentRegistry } from '../../core/content';
import { type RunState, step, type StepOutcome } from '../../core/engine';
import { Glance } from '../../presentation/glance';
import type { Bot } from './bot';

/** A run that takes this many commands without entering a new room is going nowhere. */
const MOST_IDLE_STEPS = 3000;

/** Plays through the same rules and the same view as a player's, until the run ends or is stuck. */
export function playOut(
  begun: RunState,
  bot: Bot,
  content: ContentRegistry,
  onStep?: (outcome: StepOutcome, command: RunCommand) => void,
): RunState {
  let run = begun;
  let idleSteps = 0;
  while (!run.ending && idleSteps < MOST_IDLE_STEPS) {
    const command = bot(new Glance(run, content));
    const outcome = command && step(run, command, content);
    if (!command || !outcome?.success) break;
    idleSteps = outcome.value.run.tally.route === run.tally.route ? idleSteps + 1 : 0;
    run = outcome.value.run;
    onStep?.(outcome.value, command);
  }
  return run;
}
