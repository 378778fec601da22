import type { RunCommand } from '../../../src-shared/commands/run';
import type { ContentRegistry } from '../content';
import { err, ok, type Refusal, type Result } from '../foundation';
import type { Situation } from './command-rule';
import { type Luck, luckOfSeed } from './luck';
import { placed, refusalOf, ruleFor } from './offers';
import { Step } from './open-step';
import { settle, type StepOutcome } from './settle';
import type { RunState } from './state';

/** Carries out a command that has been found legal, and all that follows from it. */
export function carryOut(current: Step, command: RunCommand): StepOutcome {
  ruleFor(current, command.type)?.perform(current, command);
  return settle(current);
}

export function openStep(situation: Situation, luck: Luck): Step {
  const here = placed(situation);
  if (!here) throw new Error('The run is over');
  return new Step(here, luck);
}

/** The whole game in one function. It never changes `run`, so a refused command has changed nothing. */
export function step(
  run: RunState,
  command: RunCommand,
  content: ContentRegistry,
): Result<StepOutcome, Refusal> {
  const refusal = refusalOf({ run, content }, command);
  return refusal ? err(refusal) : ok(carryOut(openStep({ run, content }, luckOfSeed(run.seed)), command));
}
