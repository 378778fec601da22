import type { GameEvent } from '../foundation';
import { maxHealthOf } from '../items';
import { perish } from './endings';
import { beginFight } from './fight/begin';
import type { Step } from './place-rules';
import type { RunState } from './state';
import { tallied } from './tally';
import { changedRun, updateRun } from './update';
import { isHeroDead, updateHero } from './vitals';
import { looseWatcher } from './watcher';

export interface StepOutcome {
  readonly run: RunState;
  readonly events: readonly GameEvent[];
}

/** Enough for a screen of journal and a scroll back through the last fight. */
const LOG_LENGTH = 60;

/** What follows from any command: death, the next encounter, and the record of it all. */
export function settle(step: Step): StepOutcome {
  if (step.run.place && isHeroDead(step)) perish(step);
  if (step.run.place) {
    capHealth(step);
    answerSummons(step);
    looseWatcher(step);
    step.place.settle();
  }
  return record(step.run, step.bus.events);
}

/** Taking gear off, or a curse, can lower the maximum. */
function capHealth(step: Step): void {
  const health = maxHealthOf(step.run.hero, step.content);
  if (step.run.hero.health > health) updateHero(step, { health });
}

function answerSummons(step: Step): void {
  const { run } = step;
  const next = run.summons[0];
  if (!next || run.encounter) return;
  updateRun(step, { summons: run.summons.slice(1), encounter: next.kind === 'event' ? next : null });
  if (next.kind === 'ambush') {
    const instanceId = `${step.surroundings().site}/ambush/${run.tally.met[next.monsterId] ?? 0}`;
    beginFight(step, { monsterId: next.monsterId, instanceId, lairId: null });
  }
}

function record(run: RunState, events: readonly GameEvent[]): StepOutcome {
  const first = (run.log.at(-1)?.index ?? -1) + 1;
  const entries = events.map((event, offset) => ({ index: first + offset, dread: run.dread.level, event }));
  const log = run.log.concat(entries).slice(-LOG_LENGTH);
  return {
    run: changedRun(run, { steps: run.steps + 1, tally: events.reduce(tallied, run.tally), log }),
    events,
  };
}
