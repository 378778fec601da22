import type { Stance } from '../../../src-shared/vocabulary';
import type { Moment, MonsterTemplate, Skill } from '../content';
import type { Situation } from '../engine';
import type { Who } from './roster';
import { forbiddingStatus, hasHits, monsterOf, plannedSkill, tagsOf } from './skills';

const DEFENSIVE_MOMENTS: readonly Moment[] = ['taking', 'wounding', 'hurt', 'allyTaking', 'enemySkill'];

function defends({ block, riposte, triggers }: Skill): boolean {
  return block !== 0 || riposte !== 0 || triggers.some(({ on }) => DEFENSIVE_MOMENTS.includes(on));
}

/** Its own, or the one that follows from what it does. */
export function stanceOfMove(move: Skill, monster: MonsterTemplate): Stance {
  if (move.stance) return move.stance;
  if (move.windUp) return 'rearing';
  const [first, ...more] = [
    ...(hasHits(move, monster.damage) ? [move.hits] : []),
    ...move.effects.flatMap((effect) => (effect.type === 'attack' ? [effect.hits] : [])),
  ];
  if (first === undefined) return defends(move) ? 'braced' : 'chanting';
  return first === 1 && more.length === 0 ? 'lunging' : 'flurrying';
}

/** Null for a foe that has no move, or will lose it. */
export function stanceOf(situation: Situation, who: Who): Stance | null {
  const move = plannedSkill(situation, who);
  if (!move || forbiddingStatus(situation, who, tagsOf(situation, who, move))) return null;
  return stanceOfMove(move, monsterOf(situation, who));
}
