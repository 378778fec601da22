import type { Command } from '../../../src-shared/commands';
import type { CampCommand } from '../../../src-shared/commands/camp';
import { buyBackItem, buyItem, packItem, sellItem, sellValuables, unpackItem } from '../../core/camp';
import { err, ok } from '../../core/foundation';
import type { RecordedCommand } from '../../saves';
import { advanceExpedition, beginExpedition } from './expeditions';
import type { Sitting, TurnResult, World } from './sitting';
import { advanceTrial, beginTrial } from './trials';

const NO_RUN = err({ code: 'NO_RUN', message: 'No run is under way.' });
const NOT_IN_CAMP = err({ code: 'NOT_IN_CAMP', message: 'That can be done only in camp.' });
const RUN_NOT_OVER = err({ code: 'RUN_NOT_OVER', message: 'The run is not over.' });

const ITEM_ERRANDS = { packItem, unpackItem, buyItem, sellItem, buyBackItem };

/** Passes a command to whatever rules it belongs to. It changes nothing that it is given. */
export function obey(sitting: Sitting, command: Command, world: World): TurnResult {
  switch (command.type) {
    case 'startRun':
    case 'packItem':
    case 'unpackItem':
    case 'buyItem':
    case 'sellItem':
    case 'sellValuables':
    case 'buyBackItem':
      return obeyInCamp(sitting, command, world);
    case 'returnToCamp':
      return leaveRun(sitting);
    case 'runAgain':
      return runAgain(sitting, world);
    default:
      return obeyInRun(sitting, command, world);
  }
}

function obeyInCamp(
  sitting: Sitting,
  command: Exclude<CampCommand, { type: 'returnToCamp' | 'runAgain' }>,
  world: World,
): TurnResult {
  if (sitting.trial ?? sitting.underway) return NOT_IN_CAMP;
  if (command.type === 'startRun') return beginExpedition(sitting, command, world);
  const { registry } = world.packs;
  const done =
    command.type === 'sellValuables'
      ? sellValuables(sitting.profile, registry)
      : ITEM_ERRANDS[command.type](sitting.profile, command.itemId, registry);
  return done.success ? ok({ sitting: { ...sitting, profile: done.value }, events: [] }) : done;
}

function obeyInRun(sitting: Sitting, command: RecordedCommand, world: World): TurnResult {
  if (sitting.trial) return advanceTrial(sitting, sitting.trial, command);
  return sitting.underway ? advanceExpedition(sitting, sitting.underway, command, world) : NO_RUN;
}

/** A trial may be left at any moment, since nothing is at stake. */
function leaveRun(sitting: Sitting): TurnResult {
  if (sitting.trial) return ok({ sitting: { ...sitting, trial: null }, events: [] });
  if (!sitting.underway) return NO_RUN;
  if (!sitting.underway.expedition.result) return RUN_NOT_OVER;
  return ok({ sitting: { ...sitting, underway: null }, events: [] });
}

function runAgain(sitting: Sitting, world: World): TurnResult {
  if (sitting.trial) return beginTrial(sitting, sitting.trial);
  if (!sitting.underway) return NO_RUN;
  const record = sitting.underway.expedition.result?.record;
  if (!record) return RUN_NOT_OVER;
  const dungeonId = world.packs.currentId(record.dungeonId);
  return beginExpedition(sitting, record.practice ? { dungeonId, seed: record.seed } : { dungeonId }, world);
}
