import type { RunCommand } from '../../../../src-shared/commands/run';
import { costOf } from '../../../core/combat';
import { HERO, TAGS, tagsOf } from '../../../core/combatant';
import type { Glance } from '../../../presentation/glance';
import { bestOf } from '../choosing';

/** Whether the floor has another way on, should the bot flee. */
export type Retreat = 'leadsOn' | 'leadsNowhere';

export type FightStyle = (view: Glance, retreat: Retreat) => RunCommand;

/** Attacks the first foe, whatever it intends. With no attack on offer, it uses the first skill that is. */
export function brawl(taste: 'dearest' | 'cheapest'): FightStyle {
  return (view) => {
    const { shown } = view;
    const skills = view.legal('skill');
    const attack = bestOf(skills, ({ skillId, target }) => {
      const skill = shown.content.get('skill', skillId);
      if (!tagsOf(shown, HERO, skill).includes(TAGS.attack)) return -Infinity;
      return costOf(shown, skill, { self: HERO, other: target }) * (taste === 'dearest' ? 1 : -1);
    });
    return attack ?? skills[0] ?? { type: 'wait' };
  };
}
