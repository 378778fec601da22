import type { Command } from '../../../src-shared/commands';
import type { CampCommand, WorksCommand } from '../../../src-shared/commands/camp';
import type { SaveAnswer } from '../../../src-shared/commands/saves';
import { msg } from '../../../src-shared/words';
import {
  applyWorksCommand,
  buyBackItem,
  buyItem,
  chooseHero,
  endCampaign,
  isPrologue,
  packItem,
  reconcile,
  sellItem,
  sellValuables,
  storeChange,
  unpackItem,
  withLineHeard,
} from '../../core/camp';
import { ok } from '../../core/foundation';
import type { RecordedCommand } from '../../saves';
import { advanceExpedition, beginExpedition } from './expeditions';
import { refused } from '../refused';
import type { SessionContext, SessionState, TransitionResult } from './state';
import { advancePlaytest, beginPlaytest } from './playtests';

const NO_RUN = { code: 'NO_RUN', reason: msg('No run is under way.') };
const NO_PLAYTEST = { code: 'NO_PLAYTEST', reason: msg('No playtest is under way.') };
const IN_PLAYTEST = {
  code: 'IN_PLAYTEST',
  reason: msg('A playtest leads back to the Studio, not to camp.'),
};
const NOT_IN_CAMP = { code: 'NOT_IN_CAMP', reason: msg('That can be done only in camp.') };
const RUN_NOT_OVER = { code: 'RUN_NOT_OVER', reason: msg('The run is not over.') };

const ITEM_COMMANDS = { packItem, unpackItem, buyItem, sellItem, buyBackItem };

/** Passes a command to whatever rules it belongs to. It changes nothing that it is given. */
export function applyCommand(
  state: SessionState,
  command: Exclude<Command, SaveAnswer>,
  context: SessionContext,
): TransitionResult {
  switch (command.type) {
    case 'startRun':
    case 'endCampaign':
    case 'chooseHero':
    case 'packItem':
    case 'unpackItem':
    case 'buyItem':
    case 'sellItem':
    case 'sellValuables':
    case 'buyBackItem':
      return applyInCamp(state, command, context);
    case 'buildWork':
    case 'toggleFavour':
    case 'chooseKeepsake':
    case 'buyRestock':
    case 'swapContract':
      return applyToWorks(state, command, context);
    case 'returnToCamp':
      return leaveRun(state);
    case 'endPlaytest':
      return state.playtest ? ok({ state: { ...state, playtest: null }, events: [] }) : refused(NO_PLAYTEST);
    case 'runAgain':
      return runAgain(state, context);
    default:
      return applyInRun(state, command, context);
  }
}

function applyInCamp(
  state: SessionState,
  command: Exclude<CampCommand, WorksCommand | { type: 'returnToCamp' | 'runAgain' | 'endPlaytest' }>,
  context: SessionContext,
): TransitionResult {
  if (state.playtest ?? state.active) return refused(NOT_IN_CAMP);
  if (command.type === 'startRun') return setOut(state, command, context);
  if (command.type === 'endCampaign') {
    const ended = endCampaign(state.profile, command.answer, context.packs);
    return ended.success
      ? ok({ state: { ...state, profile: ended.value }, events: [] })
      : refused(ended.error);
  }
  const { registry, currentId } = context.packs;
  const shown = reconcile(state.profile, context.packs);
  if (command.type === 'chooseHero') {
    const chosen = chooseHero(shown, command.heroId, registry);
    if (!chosen.success) return refused(chosen.error);
    return ok({
      state: { ...state, profile: { ...state.profile, heroId: chosen.value.heroId } },
      events: [],
    });
  }
  const done =
    command.type === 'sellValuables'
      ? sellValuables(shown, registry)
      : ITEM_COMMANDS[command.type](shown, command.itemId, registry);
  if (!done.success) return refused(done.error);
  const profile = storeChange(state.profile, shown, done.value, currentId);
  return ok({ state: { ...state, profile }, events: [] });
}

function applyToWorks(
  state: SessionState,
  command: WorksCommand,
  { packs }: SessionContext,
): TransitionResult {
  if (state.playtest ?? state.active) return refused(NOT_IN_CAMP);
  const done = applyWorksCommand(state.profile, command, packs);
  return done.success ? ok({ state: { ...state, profile: done.value }, events: [] }) : refused(done.error);
}

/** To leave the fire for a run with stakes is to have heard what was said there. */
function setOut(
  state: SessionState,
  command: Extract<CampCommand, { type: 'startRun' }>,
  context: SessionContext,
): TransitionResult {
  const isPractice = command.seed !== undefined || isPrologue(command.dungeonId, context.packs.registry);
  const profile = isPractice ? state.profile : withLineHeard(state.profile, context.packs);
  return beginExpedition({ ...state, profile }, command, context);
}

function applyInRun(
  state: SessionState,
  command: RecordedCommand,
  context: SessionContext,
): TransitionResult {
  if (state.playtest) return advancePlaytest(state, state.playtest, command);
  return state.active ? advanceExpedition(state, state.active, command, context) : refused(NO_RUN);
}

function leaveRun(state: SessionState): TransitionResult {
  if (state.playtest) return refused(IN_PLAYTEST);
  if (!state.active) return refused(NO_RUN);
  const { run, result } = state.active.expedition;
  if (!result && !isPrologue(run.dungeonId, state.active.content)) return refused(RUN_NOT_OVER);
  return ok({ state: { ...state, active: null }, events: [] });
}

function runAgain(state: SessionState, context: SessionContext): TransitionResult {
  if (state.playtest) return beginPlaytest(state, state.playtest);
  if (!state.active) return refused(NO_RUN);
  const record = state.active.expedition.result?.record;
  if (!record) return refused(RUN_NOT_OVER);
  const dungeonId = context.packs.currentId(record.dungeonId);
  const { depth, seed, practice } = record;
  return beginExpedition(state, { dungeonId, depth, ...(practice && { seed }) }, context);
}
