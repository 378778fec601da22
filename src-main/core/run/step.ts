import type { ContentRegistry } from '../content/registry';
import { REFUSALS } from '../dungeon/navigation/errors';
import { err, ok, type Result } from '../foundation';
import { handleItem } from './belongings';
import type { RunCommand } from './commands';
import { perish } from './endings';
import { leaveEvent, resolveChainedEvent } from './event-choices';
import { flee, takeFightAction } from './fight/commands';
import { OpenStep } from './open-step';
import type { Step } from './place-rules';
import { rulesOf } from './places';
import { type Refusal, refuse, type Verdict } from './refusal';
import { settle, type StepOutcome } from './settle';
import type { RunState } from './state';
import { faceWatcher } from './watcher';

/** The whole game in one function. It never changes `run`, so a refused command has changed nothing. */
export function step(
  run: RunState,
  command: RunCommand,
  content: ContentRegistry,
): Result<StepOutcome, Refusal> {
  if (!run.place) return err(refuse('RUN_OVER', 'The run is over.'));
  const current = new OpenStep(run, rulesOf(run.place), content);
  const refusal = checkEncounter(run, command) ?? obey(current, command);
  return refusal ? err(refusal) : ok(settle(current));
}

const OPEN_IN_A_FIGHT: readonly RunCommand['type'][] = ['fight', 'flee', 'use', 'abandon'];
const OPEN_IN_AN_EVENT: readonly RunCommand['type'][] = ['choose', 'leaveEvent', 'use', 'abandon'];

/** An encounter holds the hero until it is over. */
export function checkEncounter({ encounter }: RunState, { type }: Pick<RunCommand, 'type'>): Verdict {
  if (!encounter) return null;
  if (encounter.kind === 'event') {
    return OPEN_IN_AN_EVENT.includes(type) ? null : refuse('EVENT_IN_PROGRESS', 'You must choose first.');
  }
  if (OPEN_IN_A_FIGHT.includes(type)) return null;
  if (encounter.rank === 'boss' && (type === 'move' || type === 'backtrack' || type === 'extract')) {
    return REFUSALS.bossLives;
  }
  return refuse('COMBAT_IN_PROGRESS', 'Not in the middle of a fight.');
}

function obey(current: Step, command: RunCommand): Verdict {
  const { encounter } = current.run;
  switch (command.type) {
    case 'fight':
      return takeFightAction(current, command.action);
    case 'flee':
      return flee(current);
    case 'faceWatcher':
      return faceWatcher(current);
    case 'leaveEvent':
      return leaveEvent(current);
    case 'take':
    case 'use':
    case 'equip':
    case 'unequip':
    case 'drop':
      return handleItem(current, command);
    case 'abandon':
      perish(current);
      return null;
    default:
      return command.type === 'choose' && encounter?.kind === 'event'
        ? resolveChainedEvent(current, encounter.eventId, command.choiceId)
        : current.place.obey(command);
  }
}
