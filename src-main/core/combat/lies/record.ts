import type { LieFate } from '../../../../src-shared/vocabulary';
import {
  currentFight,
  fightOf,
  foeOf,
  monsterOf,
  moveOf,
  stanceOfMove,
  updateFoe,
  type Who,
} from '../../combatant';
import { type FightLie, updateDread } from '../../dread';
import type { Step } from '../../engine';

/** Those who walk the Wilds can fight without end. */
const MOST_RECORDED = 500;

function record(step: Step, who: Who, lie: FightLie): void {
  updateDread(step, { fightLies: [...(step.run.dread.fightLies ?? []), lie].slice(-MOST_RECORDED) });
  const { kind, fate, monsterId } = lie;
  // Of a move that was never made, the hero learns only in the reckoning.
  if (kind === 'phantom' || fate !== 'passedBy')
    step.emit({ type: 'FOE_LIE_ENDED', foe: who, monsterId, kind, fate });
}

/** From here on a foe's intent is the true one, and cannot be called. */
export function settleIntent(step: Step, who: Who, fate: LieFate): void {
  const { told, templateId } = foeOf(step, who);
  if (!told) return;
  updateFoe(step, who, { told: undefined });
  if (!told.claim) return;
  const monster = monsterOf(step, who);
  record(step, who, {
    kind: 'intent',
    fate,
    floor: step.run.floor,
    monsterId: templateId,
    shownMoveId: told.claim.skillId,
    trueMoveId: told.moveId,
    stance: stanceOfMove(moveOf(monster, told.moveId, step.content), monster),
  });
}

/** It has been hurt, has drawn blood, or has stood a call. */
export function proveReal(step: Step, who: Who): void {
  if (currentFight(step).foes[who - 1]?.isSuspect) updateFoe(step, who, { isSuspect: undefined });
}

export function clearSuspects(step: Step): void {
  currentFight(step).foes.forEach((_, index) => proveReal(step, index + 1));
}

export function endPhantom(step: Step, who: Who, fate: LieFate): void {
  const { templateId } = foeOf(step, who);
  settleIntent(step, who, 'passedBy');
  updateFoe(step, who, { gone: 'left', plan: null });
  record(step, who, { kind: 'phantom', fate, floor: step.run.floor, monsterId: templateId });
  if (!currentFight(step).foes.some(({ phantom, gone }) => phantom && !gone)) clearSuspects(step);
}

/** A phantom that goes of itself was walked into only if it got to attack. */
export function fadePhantom(step: Step, who: Who): void {
  endPhantom(step, who, foeOf(step, who).phantom?.hasAttacked ? 'walkedInto' : 'passedBy');
}

/** As a fight ends, in whatever way. */
export function closeLies(step: Step): void {
  fightOf(step.run)?.foes.forEach(({ phantom, gone }, index) => {
    if (phantom && !gone) fadePhantom(step, index + 1);
    else settleIntent(step, index + 1, 'passedBy');
  });
}
