import { msg, phrase } from '../../../src-shared/words/message';
import {
  combatantOf,
  currentFight,
  foeOf,
  HERO,
  isWindingUp,
  maxHealthOf,
  maxStaminaOf,
  monsterOf,
  phaseOf,
  repertoireOf,
  scopeOf,
  updateCombatant,
  updateFoe,
  type Viewpoint,
  type Who,
} from '../combatant';
import { evaluate, evaluateWhole, holds, type Skill } from '../content';
import type { Situation, Step } from '../engine';
import { clamp, type EventOf, refuse, type Verdict } from '../foundation';

export function costOf(situation: Situation, skill: Skill, viewpoint: Viewpoint): number {
  return Math.max(0, evaluateWhole(skill.cost, scopeOf(situation, viewpoint)));
}

/** What a skill of the hero's takes besides stamina. */
export function tollOf(
  situation: Situation,
  skill: Skill,
  viewpoint: Viewpoint,
): Record<'health' | 'dread', number> {
  const due = (figure: Skill['healthCost']): number =>
    figure === undefined ? 0 : Math.max(0, evaluateWhole(figure, scopeOf(situation, viewpoint)));
  return { health: due(skill.healthCost), dread: due(skill.dreadCost) };
}

/** Why a skill cannot be chosen now, whatever its owner's statuses. */
export function checkReadiness(situation: Situation, skill: Skill, viewpoint: Viewpoint): Verdict {
  const { cooldowns, stamina } = combatantOf(situation, viewpoint.self);
  const wait =
    (cooldowns.find(({ skillId }) => skillId === skill.id)?.readyOn ?? 0) - currentFight(situation).turn;
  if (wait > 0)
    return refuse(
      'COOLING_DOWN',
      phrase('{wait, plural, =1 {Ready next turn.} other {Ready in # turns.}}', { wait }),
    );
  if (!holds(skill.if, scopeOf(situation, viewpoint)))
    return refuse('REQUIREMENT_NOT_MET', skill.reason ?? msg('The time is not right for it.'));
  const cost = costOf(situation, skill, viewpoint);
  return stamina < cost ? refuse('NOT_ENOUGH_STAMINA', phrase('Needs {cost} stamina.', { cost })) : null;
}

/** Chooses a skill for the present turn, and pays for it. */
export function commitTo(step: Step, skill: Skill, viewpoint: Viewpoint): void {
  const { stamina, cooldowns } = combatantOf(step, viewpoint.self);
  const cost = costOf(step, skill, viewpoint);
  const landsOn = currentFight(step).turn + Number(skill.windUp);
  const cooldown = evaluateWhole(skill.cooldown, scopeOf(step, viewpoint));
  const cooling = cooldown > 0 ? [{ skillId: skill.id, readyOn: landsOn + cooldown + 1 }] : [];
  updateCombatant(step, viewpoint.self, {
    plan: { skillId: skill.id, landsOn, cost },
    stamina: stamina - cost,
    cooldowns: [...cooldowns.filter(({ skillId }) => skillId !== skill.id), ...cooling],
  });
}

/** The deepest phase that its wounds have brought on. Healing never takes one back. */
export function phaseDue(situation: Situation, who: Who): number | null {
  const monster = monsterOf(situation, who);
  const foe = foeOf(situation, who);
  let due = foe.phase;
  monster.phases.forEach(({ below }, index) => {
    const isDeeper = below < (phaseOf(monster, { phase: due })?.below ?? Infinity);
    if (isDeeper && foe.health <= maxHealthOf(situation, who) * below) due = index;
  });
  return due;
}

function nextInCycle(
  step: Step,
  who: Who,
  cycle: readonly Skill[],
  isReady: (move: Skill) => boolean,
): Skill | undefined {
  const { movesBegun } = foeOf(step, who);
  for (let skipped = 0; skipped < cycle.length; skipped++) {
    const move = cycle[(movesBegun + skipped) % cycle.length];
    if (!move || !isReady(move)) continue;
    updateFoe(step, who, { movesBegun: movesBegun + skipped + 1 });
    return move;
  }
  return undefined;
}

function pickByWeight(
  step: Step,
  who: Who,
  moves: readonly Skill[],
  isReady: (move: Skill) => boolean,
): Skill | undefined {
  const { id, turn } = currentFight(step);
  const dice = step.luck.intents(`fight/${id}/${turn}/${who}/move`);
  if (!dice) return undefined;
  const scope = scopeOf(step, { self: who });
  const weightOf = ({ weight }: Skill): number => Math.max(0, evaluate(weight, scope));
  const possible = moves.filter(
    (move) => isReady(move) && (typeof move.weight === 'number' || weightOf(move) > 0),
  );
  return possible.length > 0 ? dice.weighted(possible, weightOf) : undefined;
}

/** Picks a foe's intent for the present turn. With no move ready, it has none. */
export function planIntent(step: Step, who: Who): void {
  const viewpoint = { self: who };
  const isReady = (move: Skill): boolean => checkReadiness(step, move, viewpoint) === null;
  const { moves, order } = repertoireOf(step, who);
  const move =
    order === 'cycle' ? nextInCycle(step, who, moves, isReady) : pickByWeight(step, who, moves, isReady);
  if (move) commitTo(step, move, viewpoint);
}

/** Tells what has become of a combatant's planned skill. */
export function reportPlan(step: Step, who: Who, how: EventOf<'FOE_ACTED'>['how']): void {
  const { plan, templateId } = combatantOf(step, who);
  if (!plan) return;
  if (who === HERO) step.emit({ type: 'HERO_ACTED', skillId: plan.skillId, how });
  else step.emit({ type: 'FOE_ACTED', foe: who, monsterId: templateId, moveId: plan.skillId, how });
}

export function interrupt(step: Step, who: Who): void {
  if (!isWindingUp(step, who)) return;
  reportPlan(step, who, 'broken');
  updateCombatant(step, who, { plan: null });
}

export function changeStamina(step: Step, who: Who, amount: number): void {
  const before = combatantOf(step, who).stamina;
  const stamina = clamp(before + amount, 0, maxStaminaOf(step, who));
  if (stamina === before) return;
  updateCombatant(step, who, { stamina });
  if (who === HERO) step.emit({ type: 'STAMINA_CHANGED', amount: stamina - before });
}
