import type { Command } from '../../../src-shared/commands';
import type { CampCommand } from '../../../src-shared/commands/camp';
import { buyBackItem, buyItem, packItem, sellItem, sellValuables, unpackItem } from '../../core/camp';
import { err, ok } from '../../core/foundation';
import type { RecordedCommand } from '../../saves';
import { advanceExpedition, beginExpedition } from './expeditions';
import type { SessionState, TransitionResult, SessionContext } from './state';
import { advancePlaytest, beginPlaytest } from './playtests';

const NO_RUN = err({ code: 'NO_RUN', message: 'No run is under way.' });
const NOT_IN_CAMP = err({ code: 'NOT_IN_CAMP', message: 'That can be done only in camp.' });
const RUN_NOT_OVER = err({ code: 'RUN_NOT_OVER', message: 'The run is not over.' });

const ITEM_COMMANDS = { packItem, unpackItem, buyItem, sellItem, buyBackItem };

/** Passes a command to whatever rules it belongs to. It changes nothing that it is given. */
export function applyCommand(
  state: SessionState,
  command: Command,
  context: SessionContext,
): TransitionResult {
  switch (command.type) {
    case 'startRun':
    case 'packItem':
    case 'unpackItem':
    case 'buyItem':
    case 'sellItem':
    case 'sellValuables':
    case 'buyBackItem':
      return applyInCamp(state, command, context);
    case 'returnToCamp':
      return leaveRun(state);
    case 'runAgain':
      return runAgain(state, context);
    default:
      return applyInRun(state, command, context);
  }
}

function applyInCamp(
  state: SessionState,
  command: Exclude<CampCommand, { type: 'returnToCamp' | 'runAgain' }>,
  context: SessionContext,
): TransitionResult {
  if (state.playtest ?? state.active) return NOT_IN_CAMP;
  if (command.type === 'startRun') return beginExpedition(state, command, context);
  const { registry } = context.packs;
  const done =
    command.type === 'sellValuables'
      ? sellValuables(state.profile, registry)
      : ITEM_COMMANDS[command.type](state.profile, command.itemId, registry);
  return done.success ? ok({ state: { ...state, profile: done.value }, events: [] }) : done;
}

function applyInRun(
  state: SessionState,
  command: RecordedCommand,
  context: SessionContext,
): TransitionResult {
  if (state.playtest) return advancePlaytest(state, state.playtest, command);
  return state.active ? advanceExpedition(state, state.active, command, context) : NO_RUN;
}

/** A playtest may be left at any moment, since nothing is at stake. */
function leaveRun(state: SessionState): TransitionResult {
  if (state.playtest) return ok({ state: { ...state, playtest: null }, events: [] });
  if (!state.active) return NO_RUN;
  if (!state.active.expedition.result) return RUN_NOT_OVER;
  return ok({ state: { ...state, active: null }, events: [] });
}

function runAgain(state: SessionState, context: SessionContext): TransitionResult {
  if (state.playtest) return beginPlaytest(state, state.playtest);
  if (!state.active) return NO_RUN;
  const record = state.active.expedition.result?.record;
  if (!record) return RUN_NOT_OVER;
  const dungeonId = context.packs.currentId(record.dungeonId);
  return beginExpedition(state, record.practice ? { dungeonId, seed: record.seed } : { dungeonId }, context);
}
