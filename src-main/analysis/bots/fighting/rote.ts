import type { Stance } from '../../../../src-shared/vocabulary';
import { currentFight, foeOf, HERO, tagsOf } from '../../../core/combatant';
import type { FightStyle } from './brawl';

/** For each kind of intent, the tags of the skills to answer it with, the best first. */
const ANSWERS: Readonly<Record<Stance | 'windingUp' | 'idle', readonly string[]>> = {
  lunging: ['dodge', 'attack'],
  flurrying: ['guard', 'attack'],
  windingUp: ['heavy', 'attack'],
  rearing: ['dodge', 'guard', 'attack'],
  braced: ['guard', 'attack'],
  chanting: ['heavy', 'attack'],
  idle: ['heavy', 'attack'],
};

/** Answers the first foe's intent from a fixed table, whatever the monster, the health or the gear. */
export const fightByRote: FightStyle = (view) => {
  const { shown } = view;
  const [foe] = view.foes();
  const isWindingUp = foe && (foeOf(shown, foe.number).plan?.landsOn ?? 0) > currentFight(shown).turn;
  const skills = view.legal('skill');
  const answers = ANSWERS[isWindingUp ? 'windingUp' : (foe?.intentStance ?? 'idle')].flatMap((tag) =>
    skills.filter(({ skillId }) => tagsOf(shown, HERO, shown.content.get('skill', skillId)).includes(tag)),
  );
  return answers[0] ?? skills[0] ?? { type: 'wait' };
};
