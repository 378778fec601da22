import { msg } from '../../../src-shared/words/message';
import {
  type ContentRegistry,
  derived,
  type MonsterTemplate,
  moveSchema,
  type Skill,
  type StatusTemplate,
} from '../content';
import type { Situation } from '../engine';
import { type Amount, type Cause, toRange } from '../foundation';
import { damageOf } from './guise';
import { combatantOf, currentFight, foeOf, HERO, type Who } from './roster';

export const PLAIN_ATTACK_NAME = msg('Attack', 'the move of a monster that has no other');
export const PLAIN_ATTACK = moveSchema.parse({ id: 'attack', name: PLAIN_ATTACK_NAME.text });

/** The tags that the engine gives. */
export const TAGS = { move: 'move', attack: 'attack', windUp: 'windUp', flee: 'flee', item: 'item' } as const;

export function movesOf(monster: MonsterTemplate): readonly Skill[] {
  return monster.moves.length > 0 ? monster.moves : [PLAIN_ATTACK];
}

const movesById = derived(
  (monster: MonsterTemplate) => new Map(monster.moves.map((move) => [move.id, move])),
);

export function moveOf(monster: MonsterTemplate, moveId: string, content: ContentRegistry): Skill {
  return movesById(monster, content).get(moveId) ?? PLAIN_ATTACK;
}

export function monsterOf(situation: Situation, who: Who): MonsterTemplate {
  return situation.content.get('monster', foeOf(situation, who).templateId);
}

export function plannedSkill(situation: Situation, who: Who): Skill | null {
  const { plan } = combatantOf(situation, who);
  if (!plan) return null;
  const { content } = situation;
  return who === HERO
    ? content.get('skill', plan.skillId)
    : moveOf(monsterOf(situation, who), plan.skillId, content);
}

export function isWindingUp(situation: Situation, who: Who): boolean {
  const { plan } = combatantOf(situation, who);
  return plan !== null && plan.landsOn > currentFight(situation).turn;
}

/** The planned skill, all through the turn in which it lands, unless it is forbidden. */
export function activeSkill(situation: Situation, who: Who): Skill | null {
  const skill = plannedSkill(situation, who);
  if (!skill || isWindingUp(situation, who)) return null;
  const isFree = combatantOf(situation, who).statuses.length === 0;
  return isFree || !forbiddingStatus(situation, who, tagsOf(situation, who, skill)) ? skill : null;
}

/** What a combatant's `roll` is drawn from. */
export function ownDamage(situation: Situation, who: Who): Amount {
  const { run, content } = situation;
  if (who !== HERO) {
    const { guise } = foeOf(situation, who);
    return guise ? damageOf(guise, content) : monsterOf(situation, who).damage;
  }
  const { weapon } = run.hero.equipment;
  const wielded = weapon ? content.get('item', weapon.templateId).damage : undefined;
  return wielded ?? content.get('hero', run.hero.templateId).damage;
}

/** Whether a skill has hits of its own, for an owner with this damage. */
export function hasHits({ aim, damage }: Skill, ownersDamage: Amount): boolean {
  const dealt = damage ?? ownersDamage;
  return aim !== 'self' && (typeof dealt === 'string' || toRange(dealt)[1] > 0);
}

export function tagsOf(situation: Situation, who: Who, skill: Skill): string[] {
  const tags = [...skill.tags];
  if (who !== HERO) tags.push(TAGS.move);
  if (skill.windUp) tags.push(TAGS.windUp);
  if (hasHits(skill, ownDamage(situation, who)) || skill.effects.some(({ type }) => type === 'attack'))
    tags.push(TAGS.attack);
  return tags;
}

export function forbiddingStatus(
  situation: Situation,
  who: Who,
  tags: readonly string[],
): StatusTemplate | undefined {
  for (const { id } of combatantOf(situation, who).statuses) {
    const status = situation.content.get('status', id);
    if (status.forbids.some((forbidden) => tags.includes(forbidden))) return status;
  }
  return undefined;
}

/** What the journal blames for a skill's work. A move has no entry, so its monster stands for it. */
export function causeOfSkill(situation: Situation, who: Who, skill: Skill): Cause {
  return who === HERO
    ? { kind: 'skill', id: skill.id }
    : { kind: 'monster', id: foeOf(situation, who).templateId };
}
