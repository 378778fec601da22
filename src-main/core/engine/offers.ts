import { RUN_COMMAND_TYPES, type RunCommand } from '../../../src-shared/commands/run';
import { msg } from '../../../src-shared/words/message';
import { callIntentRule, callPhantomRule, fleeRule, skillRule, waitRule } from '../combat';
import { fightOf } from '../combatant';
import type { ContentRegistry } from '../content';
import { callDoorRule, faceWatcherRule, keyholeRule } from '../dread';
import {
  abandonRule,
  chestRule,
  chooseRule,
  dropRule,
  equipRule,
  extractRule,
  forgetRule,
  leaveEventRule,
  pickRule,
  restRule,
  takeRule,
  unequipRule,
  useRule,
} from '../features';
import { NOT_HERE, refuse, type Verdict } from '../foundation';
import { REFUSALS } from '../places/dungeon';
import type {
  CommandOf,
  CommandRule,
  CommandRules,
  CommandType,
  PlacedSituation,
  Situation,
} from './command-rule';
import { rulesOf } from './places';
import type { RunState } from './state';

export interface Offer<Type extends CommandType = CommandType> {
  readonly command: CommandOf<Type>;
  /** Null for one that is legal. */
  readonly refusal: Verdict;
}

/** The commands that mean the same in any place. */
const COMMON_RULES: CommandRules = {
  skill: skillRule,
  wait: waitRule,
  flee: fleeRule,
  callIntent: callIntentRule,
  callPhantom: callPhantomRule,
  chest: chestRule,
  choose: chooseRule,
  leaveEvent: leaveEventRule,
  pick: pickRule,
  forget: forgetRule,
  rest: restRule,
  extract: extractRule,
  faceWatcher: faceWatcherRule,
  callDoor: callDoorRule,
  keyhole: keyholeRule,
  use: useRule,
  take: takeRule,
  equip: equipRule,
  unequip: unequipRule,
  drop: dropRule,
  abandon: abandonRule,
};

const RUN_OVER = refuse('RUN_OVER', msg('The run is over.'));

/** Null once the run is over. */
export function placed({ run, content }: Situation): PlacedSituation | null {
  return run.place && { run, content, rules: rulesOf(run.place) };
}

export function ruleFor<Type extends CommandType>(
  { rules }: PlacedSituation,
  type: Type,
): CommandRule<Type> | undefined {
  return COMMON_RULES[type] ?? rules.commands[type];
}

function checkEncounter(
  { encounter }: RunState,
  { during }: Pick<CommandRule<CommandType>, 'during'>,
): Verdict {
  if (during.includes(encounter?.kind ?? 'peace')) return null;
  if (!encounter)
    return during.includes('fight') ? refuse('NOT_IN_COMBAT', msg('There is no fight here.')) : NOT_HERE;
  if (encounter.kind !== 'fight') return refuse('EVENT_IN_PROGRESS', msg('You must choose first.'));
  return refuse('COMBAT_IN_PROGRESS', msg('Not in the middle of a fight.'));
}

const WAYS_AWAY: readonly CommandType[] = ['move', 'backtrack', 'extract'];

/** The one judge of what is legal. `step` and `offers` both ask it. */
export function refusalOf(situation: Situation, command: RunCommand): Verdict {
  const here = placed(situation);
  return here ? refusalAt(here, command) : RUN_OVER;
}

function refusalAt(here: PlacedSituation, command: RunCommand): Verdict {
  const rule = ruleFor(here, command.type);
  if (!rule) return NOT_HERE;
  if (fightOf(here.run)?.rank === 'boss' && WAYS_AWAY.includes(command.type)) return REFUSALS.bossLives;
  return checkEncounter(here.run, rule) ?? rule.check(here, command);
}

/** The offers of one type of command. */
export function offersOf<Type extends CommandType>(situation: Situation, type: Type): Offer<Type>[] {
  const here = placed(situation);
  return here ? offersAt(here, type) : [];
}

/** The same, under the rules of a place that the caller supplies. */
export function offersAt<Type extends CommandType>(here: PlacedSituation, type: Type): Offer<Type>[] {
  const rule = ruleFor(here, type);
  if (!rule || checkEncounter(here.run, rule)) return [];
  return rule.candidates(here).map((command) => ({ command, refusal: refusalAt(here, command) }));
}

/** Every command that could be given now, each legal or with the reason why not. */
export function offers(run: RunState, content: ContentRegistry): Offer[] {
  return RUN_COMMAND_TYPES.flatMap((type) => offersOf({ run, content }, type));
}
