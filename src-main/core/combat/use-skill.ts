import {
  activeSkill,
  causeOfSkill,
  combatantOf,
  enemiesOf,
  forbiddingStatus,
  hasHits,
  HERO,
  isHeroDead,
  isPhantom,
  isStanding,
  isWindingUp,
  ownDamage,
  plannedSkill,
  scopeOf,
  TAGS,
  tagsOf,
  updateCombatant,
  updateFight,
  type Who,
} from '../combatant';
import { evaluateWhole, type Skill } from '../content';
import type { Step } from '../engine';
import type { Cause } from '../foundation';
import { wornItems } from '../hero';
import { attackOfSkill, drawRoll, landAttack } from './attack';
import { changeHealth } from './health';
import { settleIntent } from './lies/record';
import { reportPlan } from './plans';

/** Whom a skill is aimed at as it lands. One that has gone since it was chosen gives way to the first that is left. */
function aimOf(step: Step, who: Who, { aim }: Skill, chosen: Who | undefined): Who[] {
  if (aim === 'self') return [who];
  const enemies = enemiesOf(step, who);
  if (aim === 'all') return enemies;
  return chosen !== undefined && enemies.includes(chosen) ? [chosen] : enemies.slice(0, 1);
}

/** Each enemy's riposte is settled before the attack, which may change what that enemy can do. */
function ripostesAgainst(step: Step, who: Who): Map<Who, { readonly amount: number; readonly cause: Cause }> {
  return new Map(
    enemiesOf(step, who).flatMap((enemy) => {
      const skill = activeSkill(step, enemy);
      if (!skill || skill.riposte === 0) return [];
      const amount = evaluateWhole(
        skill.riposte,
        scopeOf(step, { self: enemy, other: who, roll: () => drawRoll(step, enemy) }),
      );
      return amount > 0 ? [[enemy, { amount, cause: causeOfSkill(step, enemy, skill) }] as const] : [];
    }),
  );
}

function applyOnHit(step: Step, struck: Who): void {
  for (const { templateId } of wornItems(step.run.hero)) {
    if (isHeroDead(step)) return;
    step.apply(step.content.get('item', templateId).onHit, {
      self: HERO,
      other: struck,
      cause: { kind: 'item', id: templateId },
    });
  }
}

/** Returns those on whom a hit landed, by the skill's own damage or by its effects. */
function strikeAndAffect(step: Step, who: Who, skill: Skill, aimed: readonly Who[]): Who[] {
  const attack = attackOfSkill(step, who, skill, aimed[0]);
  const results = hasHits(skill, ownDamage(step, who)) ? landAttack(step, attack, () => aimed) : [];
  const landed = (): Who[] => [
    ...new Set(results.filter(({ end }) => end === 'landed').map(({ victim }) => victim)),
  ];
  const others = results.every(({ end }) => end === 'empty') ? aimed : landed();
  if (others.length > 0 && isStanding(step, who) && !isHeroDead(step)) {
    // A skill that is aimed at its owner has no other party, so `other` stays the first enemy.
    const parties = skill.aim === 'self' ? undefined : others;
    step.apply(skill.effects, {
      self: who,
      other: parties?.[0],
      others: parties,
      hits: attack.hits,
      cause: attack.cause,
      hitResults: results,
    });
  }
  return results.length > 0 ? landed() : aimed.filter((each) => each !== who);
}

function useSkill(step: Step, who: Who, skill: Skill, chosen: Who | undefined): void {
  const amount = combatantOf(step, who).plan?.cost;
  const tags = tagsOf(step, who, skill);
  const aimed = aimOf(step, who, skill, chosen);
  const ripostes = ripostesAgainst(step, who);
  updateFight(step, { tags });
  reportPlan(step, who, 'used');

  const struck = strikeAndAffect(step, who, skill, aimed);
  if (tags.includes(TAGS.attack)) {
    if (who === HERO) for (const foe of struck) applyOnHit(step, foe);
    for (const enemy of struck.length > 0 ? struck : aimed) {
      const riposte = ripostes.get(enemy);
      if (riposte && isStanding(step, enemy) && !isPhantom(step, enemy))
        changeHealth(step, who, -riposte.amount, { cause: riposte.cause, by: enemy });
    }
  }
  step.fire('skill', who, { other: aimed.find((each) => each !== who), amount });
  for (const enemy of enemiesOf(step, who)) step.fire('enemySkill', enemy, { other: who, amount });
}

/** A combatant's action: its planned skill is lost, wound up or used. */
export function followPlan(step: Step, who: Who, chosen?: Who): void {
  const skill = plannedSkill(step, who);
  if (!skill) return;
  if (forbiddingStatus(step, who, tagsOf(step, who, skill))) {
    reportPlan(step, who, 'lost');
    updateCombatant(step, who, { plan: null });
    return;
  }
  if (who !== HERO) settleIntent(step, who, 'walkedInto');
  if (isWindingUp(step, who)) reportPlan(step, who, 'prepared');
  else useSkill(step, who, skill, chosen);
}
