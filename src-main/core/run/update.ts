import type { Step } from './place-rules';
import type { RunState } from './state';

/** As `changed`, field by field: every command makes several copies. */
export function changedRun(run: RunState, change: Partial<RunState>): RunState {
  const copy: Required<RunState> = {
    dungeonId: run.dungeonId,
    seed: run.seed,
    practice: run.practice,
    steps: run.steps,
    hero: run.hero,
    dread: run.dread,
    encounter: run.encounter,
    summons: run.summons,
    place: run.place,
    ending: run.ending,
    flags: run.flags,
    itemsMade: run.itemsMade,
    tally: run.tally,
    log: run.log,
  };
  return Object.assign(copy, change);
}

export function updateRun(step: Step, change: Partial<RunState>): void {
  step.run = changedRun(step.run, change);
}
