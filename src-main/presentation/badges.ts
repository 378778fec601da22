import type { Art, Badge } from '../../src-shared/views/parts';
import { t } from '../../src-shared/words';
import { combatantOf, HERO, scopeOf, type Who } from '../core/combatant';
import { derived, type MonsterTemplate, originOf, type Skill, type StatusTemplate } from '../core/content';
import { emblem, presentArt, skillArt } from './art';
import type { CardContext } from './cards/figure-text';
import { describeBlessing, describeRules, describeWholeSkill } from './cards/rules-text';
import { heroCard, type ViewContext } from './view-context';
import { sentences } from './wording';

/** Stacks are worth a place on a label only where the status's own rules read them. */
const readsStacks = derived(({ modifiers, triggers, summary }: StatusTemplate) => ({
  value: /\bstacks\b(?!")/.test(JSON.stringify([modifiers, triggers, summary])),
}));

export function statusArt({ art, harmful }: StatusTemplate): Art {
  return presentArt(art, harmful ? 'broken-skull' : 'sparkles');
}

export function statusBadges(context: ViewContext, self: Who): Badge[] {
  const { content } = context;
  return combatantOf(context, self).statuses.map(({ id, stacks, turns }) => {
    const status = content.get('status', id);
    const showsStacks = readsStacks(status, content).value || (turns === null && stacks > 1);
    const explanation = sentences(
      ...describeRules(status, { content, scope: scopeOf(context, { self, stacks }) }),
      stacks > 1 && t('{stacks, plural, one {# stack} other {# stacks}}', { stacks }),
      turns === null
        ? t('It can last the whole fight.')
        : t('{turns, plural, one {# turn} other {# turns}} left.', { turns }),
    );
    const label = [status.name, showsStacks ? `×${stacks}` : turns].filter(Boolean).join(' ');
    return { id, label, explanation, art: statusArt(status), tone: status.harmful ? 'danger' : 'shelter' };
  });
}

/** What an entry's own triggers do, as one badge. */
export function ruleBadges(
  context: ViewContext,
  self: Who,
  { id, name, summary, triggers }: Pick<MonsterTemplate, 'id' | 'name' | 'summary' | 'triggers'>,
): Badge[] {
  const phrases = describeRules(
    { summary, triggers },
    { content: context.content, scope: scopeOf(context, { self }) },
  );
  const label = self === HERO ? name : t('Its nature');
  return phrases.length > 0
    ? [{ id, label, explanation: sentences(...phrases), art: emblem('evil-eyes'), tone: 'mystery' }]
    : [];
}

export function blessingBadges(context: ViewContext): Badge[] {
  const { run, content } = context;
  return [...new Set(run.hero.blessings)].map((id) => {
    const blessing = content.get('blessing', id);
    const count = run.hero.blessings.filter((other) => other === id).length;
    const workings = describeBlessing(blessing, heroCard(context));
    return {
      id,
      label: count > 1 ? `${blessing.name} ×${count}` : blessing.name,
      explanation: sentences(workings, workings !== blessing.description && blessing.description),
      art: presentArt(blessing.art, blessing.curse ? 'broken-skull' : 'sparkles'),
      tone: blessing.curse ? 'dread' : 'shelter',
    };
  });
}

/** A dungeon's rule in its own words, or else what its triggers do. */
export function placeBadges(context: ViewContext): Badge[] {
  const origin = originOf(context.run, context.content);
  if (!origin.rule) return ruleBadges(context, HERO, origin);
  const { name: label, description: explanation } = origin.rule;
  return [{ id: origin.id, label, explanation, art: presentArt(origin.art, 'evil-eyes'), tone: 'mystery' }];
}

export function skillBadge(skill: Skill, card: CardContext): Badge {
  const explanation = describeWholeSkill(skill, card);
  return { id: skill.id, label: skill.name, explanation, art: skillArt(skill), tone: 'plain' };
}
