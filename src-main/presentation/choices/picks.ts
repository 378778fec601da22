import type { Option } from '../../../src-shared/views/parts';
import { t } from '../../../src-shared/words';
import { heroSkills, skillLimit } from '../../core/combatant';
import type { Effect } from '../../core/content';
import { type CommandOf, offersOf } from '../../core/engine';
import { emblem, presentArt, skillArt } from '../art';
import { describeBlessing, describeWholeSkill } from '../cards/rules-text';
import { heroCard, type ViewContext } from '../view-context';
import { sentences } from '../wording';
import { type Face, option } from './button';
import { commandOption } from './prospect';
import { dangerOrWaste } from './waste';

/** A boon, a new skill or a better form, as a stair or an elite offers it. */
export function pickFace(context: ViewContext, id: string): Face {
  const { content } = context;
  const card = heroCard(context);
  const skill = content.find('skill', id);
  if (!skill) {
    const boon = content.get('blessing', id);
    const detail = sentences(describeBlessing(boon, card));
    return { id, label: boon.name, detail, art: presentArt(boon.art, '3d-stairs'), tone: 'mystery' };
  }
  const isOneTooMany = heroSkills(context).length >= skillLimit(context);
  const newness = isOneTooMany ? t('New skill, for one that you give up') : t('New skill');
  const kind = skill.upgrades
    ? t('Replaces {skill}', { skill: content.get('skill', skill.upgrades).name })
    : newness;
  const detail = sentences(kind, describeWholeSkill(skill, card));
  return {
    id,
    label: skill.name,
    detail,
    art: skillArt(skill),
    tone: skill.upgrades ? 'treasure' : 'shelter',
  };
}

/** The effects of a boon that leaves nothing behind. One that lasts is never wasted. */
export function passingEffects({ content }: ViewContext, id: string | undefined): readonly Effect[] {
  const boon = id === undefined ? undefined : content.find('blessing', id);
  if (!boon) return [];
  return Object.keys(boon.modifiers).length + boon.triggers.length + boon.skills.length === 0
    ? boon.effects
    : [];
}

function pickOption(context: ViewContext, command: CommandOf<'pick'>): Option {
  const { boonId } = command;
  if (boonId === undefined) {
    const face = { id: 'pick', label: t('Take nothing'), detail: t('The offer will not come again') };
    return option({ ...face, art: emblem('footsteps'), tone: 'muted' }, command);
  }
  return commandOption(
    context,
    command,
    { ...pickFace(context, boonId), id: `pick/${boonId}` },
    (outlook) => ({
      warning: dangerOrWaste(context, outlook, passingEffects(context, boonId)),
    }),
  );
}

export function pickOptions(context: ViewContext): Option[] {
  return offersOf(context, 'pick').map(({ command }) => pickOption(context, command));
}

export function forgetOptions(context: ViewContext): Option[] {
  return offersOf(context, 'forget').map(({ command }) => {
    const skill = context.content.get('skill', command.skillId);
    const label = t('Give up {skill}', { skill: skill.name });
    const detail = describeWholeSkill(skill, heroCard(context));
    return option({ id: `forget/${skill.id}`, label, detail, art: skillArt(skill) }, command);
  });
}
