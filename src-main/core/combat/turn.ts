import {
  combatantOf,
  currentFight,
  everyoneIn,
  fightOf,
  fireForAll,
  foeOf,
  HERO,
  isDecided,
  isStanding,
  maxStaminaOf,
  monsterOf,
  overtimeTurns,
  plannedSkill,
  resetLimits,
  standingFoes,
  statOf,
  updateCombatant,
  updateFight,
  updateFoe,
  type Who,
} from '../combatant';
import { changeDread } from '../dread';
import type { Step } from '../engine';
import { clamp } from '../foundation';
import { capHealth, changeHealth } from './health';
import { tellIntent } from './lies/intents';
import { clearSight, raisePhantoms } from './lies/phantoms';
import { settleIntent } from './lies/record';
import { phaseDue, planIntent } from './plans';
import { countDownStatuses, endExpiredStatuses } from './statuses';
import { followPlan } from './use-skill';
import { winIfStanding } from './victory';

/** After this turn the hero tires, twice as fast each turn, so that every fight ends. */
const LAST_TIRELESS_TURN = 60;

export interface HeroAction {
  /** It comes before even a fast foe's. */
  readonly first: boolean;
  perform(): void;
}

function act(step: Step, who: Who, perform: () => void): void {
  if (isDecided(step) || !isStanding(step, who)) return;
  const statusIds = combatantOf(step, who).statuses.map(({ id }) => id);
  countDownStatuses(step, who);
  perform();
  if (!fightOf(step.run)) return;
  if (!isDecided(step)) step.fire('acted', who, { statusIds });
  if (currentFight(step).tags.length > 0) updateFight(step, { tags: [] });
  endExpiredStatuses(step, who);
  clearSight(step);
}

/** One whole turn, from the hero's choice to the next. */
export function playTurn(step: Step, action: HeroAction): void {
  const isEarly = (foe: Who): boolean =>
    monsterOf(step, foe).speed === 'fast' || plannedSkill(step, foe)?.first === true;
  // A foe that is summoned from here on acts from the next turn.
  const foes = standingFoes(step);
  const early = foes.filter(isEarly);
  const late = foes.filter((foe) => !early.includes(foe));

  fireForAll(step, 'turnStart');
  for (const who of action.first ? [HERO, ...early, ...late] : [...early, HERO, ...late]) {
    act(step, who, who === HERO ? () => action.perform() : () => followPlan(step, who));
  }
  if (!isDecided(step)) fireForAll(step, 'turnEnd');
  if (!isDecided(step)) payForOvertime(step);
  if (!isDecided(step)) beginNextTurn(step);
  else winIfStanding(step);
}

function payForOvertime(step: Step): void {
  const fight = currentFight(step);
  if (overtimeTurns(fight, step.content) > 0)
    changeDread(step, step.content.tuning.combat.overtime.dread, { kind: 'overtime' });
  if (fight.turn <= LAST_TIRELESS_TURN) return;
  changeHealth(step, HERO, -(2 ** (fight.turn - LAST_TIRELESS_TURN - 1)), { cause: { kind: 'exhaustion' } });
}

/** A phase begins between turns, so that the intent that was shown is the move that is made. */
function enterPhase(step: Step, who: Who): void {
  const { phase: before, templateId } = foeOf(step, who);
  const phase = phaseDue(step, who);
  if (phase === null || phase === before) return;
  updateFoe(step, who, { phase, movesBegun: 0 });
  step.emit({ type: 'FOE_CHANGED_PHASE', foe: who, monsterId: templateId, phase });
}

/** Sets out what the hero's next choice finds: who stands there, and what each will do and claims to. */
export function openTurn(step: Step): void {
  raisePhantoms(step);
  for (const who of standingFoes(step)) {
    if (!foeOf(step, who).plan) planIntent(step, who);
    tellIntent(step, who);
  }
}

function beginNextTurn(step: Step): void {
  clearSight(step);
  currentFight(step).foes.forEach((_, index) => settleIntent(step, index + 1, 'passedBy'));
  const turn = currentFight(step).turn + 1;
  updateFight(step, { turn });
  resetLimits(step, 'turn');
  for (const who of everyoneIn(step)) {
    const { plan, stamina } = combatantOf(step, who);
    updateCombatant(step, who, {
      plan: plan && plan.landsOn >= turn ? plan : null,
      stamina: clamp(stamina + statOf(step, who, 'staminaPerTurn'), 0, maxStaminaOf(step, who)),
    });
    capHealth(step, who);
  }
  for (const who of standingFoes(step)) enterPhase(step, who);
  openTurn(step);
}
