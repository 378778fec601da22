import { beginFight, capHealth, looseWatcher } from '../combat';
import { fightOf, hasSurplusSkill, HERO, isHeroDead, resetLimits } from '../combatant';
import { dealPicks, perish } from '../features';
import type { GameEvent } from '../foundation';
import type { WaitingEncounter } from './encounter';
import type { Step } from './open-step';
import type { RunState } from './state';
import { tallied } from './tally';

export interface StepOutcome {
  readonly run: RunState;
  readonly events: readonly GameEvent[];
  /** Where a fight has ended, the run as it stood in that fight's last moment. */
  readonly endOfFight?: RunState | undefined;
}

/** Enough for a screen of journal and a scroll back through the last fight. */
const LOG_LENGTH = 60;

/** What follows from any command: death, the next encounter, and the record of it all. */
export function settle(step: Step): StepOutcome {
  if (step.run.place && isHeroDead(step)) perish(step);
  if (step.run.place) beginWaitingEncounters(step);
  if (step.run.place && isHeroDead(step)) perish(step);
  if (step.run.place) {
    capHealth(step, HERO);
    if (!step.run.encounter && step.run.eventsInARow) step.update({ eventsInARow: 0 });
    // Outside a fight, each command is a turn and a fight of its own.
    if (!fightOf(step.run)) resetLimits(step, 'turn', 'fight');
    step.place.settle();
  }
  const { events } = step.bus;
  return { run: record(step.run, events), events, endOfFight: step.endOfFight };
}

function beginEncounter(step: Step, next: WaitingEncounter): void {
  switch (next.kind) {
    case 'event':
      step.update({ encounter: next, eventsInARow: (step.run.eventsInARow ?? 0) + 1 });
      break;
    case 'pick':
      if (dealPicks(step, next.stream).length > 0) step.update({ encounter: next });
      break;
    case 'ambush': {
      const instanceId = `${step.surroundings().spot}/ambush/${step.run.tally.met[next.monsterId] ?? 0}`;
      beginFight(step, { monsterId: next.monsterId, instanceId, lairId: null });
    }
  }
}

/** A fight may be won as it begins, and then the next in line comes at once. */
function beginWaitingEncounters(step: Step): void {
  while (!step.run.encounter && !isHeroDead(step)) {
    const [next, ...waiting] = step.run.waiting;
    if (hasSurplusSkill(step)) step.update({ encounter: { kind: 'surplus' } });
    else if (next) {
      step.update({ waiting });
      beginEncounter(step, next);
    } else break;
  }
  if (!isHeroDead(step)) looseWatcher(step);
}

function record(run: RunState, events: readonly GameEvent[]): RunState {
  const first = (run.log.at(-1)?.index ?? -1) + 1;
  const entries = events.map((event, offset) => ({ index: first + offset, dread: run.dread.level, event }));
  const log = run.log.concat(entries).slice(-LOG_LENGTH);
  return { ...run, steps: run.steps + 1, tally: events.reduce(tallied, run.tally), log };
}
