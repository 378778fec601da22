import { msg } from '../../../../src-shared/words/message';
import {
  claimOf,
  currentFight,
  fireForAll,
  foeOf,
  HERO,
  isDecided,
  stanceOf,
  standingFoes,
  updateFight,
  type Who,
} from '../../combatant';
import { changeDread, fightLieFigure, updateDread } from '../../dread';
import type { CommandRule, Situation, Step } from '../../engine';
import { refuse, type Verdict } from '../../foundation';
import { changeStamina } from '../plans';
import { winIfStanding } from '../victory';
import { clearSight } from './phantoms';
import { endPhantom, proveReal, settleIntent } from './record';

function reward(step: Step): void {
  if (!currentFight(step).isCallPaid) changeStamina(step, HERO, fightLieFigure(step, 'stamina'));
  updateFight(step, { isCallPaid: true });
  fireForAll(step, 'lieCaught');
}

function penalise(step: Step, who: Who, kind: 'intent' | 'phantom'): void {
  updateDread(step, { wrongFightCalls: (step.run.dread.wrongFightCalls ?? 0) + 1 });
  step.emit({ type: 'FOE_PROVED_TRUE', foe: who, monsterId: foeOf(step, who).templateId, kind });
  changeDread(step, fightLieFigure(step, 'wrongCall'), { kind: 'wrongCall' });
  fireForAll(step, 'wrongCall');
}

/** A call takes no turn, but what it triggers can end the fight. */
function conclude(step: Step): void {
  if (isDecided(step)) winIfStanding(step);
  else clearSight(step);
}

/** A forecast tries both, so that no button tells the answer. */
function isRight(step: Step, truth: () => boolean): boolean {
  return step.luck.unseen(truth, () => [true, false]);
}

function checkAmong(doubted: readonly Who[], target: Who): Verdict {
  return doubted.includes(target) ? null : refuse('NO_SUCH_TARGET', msg('Nothing there can be false.'));
}

function doubtedIntents(situation: Situation): Who[] {
  return standingFoes(situation).filter((who) => foeOf(situation, who).told && stanceOf(situation, who));
}

/** The last foe standing is real, or the fight would be over. */
function doubtedFoes(situation: Situation): Who[] {
  const standing = standingFoes(situation);
  return standing.length > 1 ? standing.filter((who) => foeOf(situation, who).isSuspect) : [];
}

export const callIntentRule: CommandRule<'callIntent'> = {
  during: ['fight'],
  candidates: (situation) => doubtedIntents(situation).map((target) => ({ type: 'callIntent', target })),
  check: (situation, { target }) => checkAmong(doubtedIntents(situation), target),
  perform(step, { target }) {
    const isLie = isRight(step, () => claimOf(step, target) !== null);
    settleIntent(step, target, 'caught');
    if (isLie) reward(step);
    else penalise(step, target, 'intent');
    conclude(step);
  },
};

export const callPhantomRule: CommandRule<'callPhantom'> = {
  during: ['fight'],
  candidates: (situation) => doubtedFoes(situation).map((target) => ({ type: 'callPhantom', target })),
  check: (situation, { target }) => checkAmong(doubtedFoes(situation), target),
  perform(step, { target }) {
    if (isRight(step, () => foeOf(step, target).phantom !== undefined)) {
      endPhantom(step, target, 'caught');
      reward(step);
    } else {
      proveReal(step, target);
      penalise(step, target, 'phantom');
    }
    conclude(step);
  },
};
