import type { Lore, LorePage } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import type { Profile } from '../../core/camp';
import type { ContentRegistry } from '../../core/content';
import { itemArt, skillArt } from '../art';
import { describeWholeSkill } from '../cards/rules-text';
import { itemProperties } from '../item';

function loreOf(known: LorePage[], all: readonly { readonly id: string }[]): Lore {
  const met = new Set(known.map(({ id }) => id));
  return { known, unknownCount: all.filter(({ id }) => !met.has(id)).length };
}

export function presentSkillLore({ seen = [] }: Profile, content: ContentRegistry): Lore {
  const pages = seen
    .flatMap((id) => content.find('skill', id) ?? [])
    .map((skill) => ({
      id: skill.id,
      name: skill.name,
      kind: skill.upgrades
        ? t('A better form of {skill}', { skill: content.get('skill', skill.upgrades).name })
        : t('Skill'),
      description: '',
      art: skillArt(skill),
      lines: [describeWholeSkill(skill, { content })],
    }));
  return loreOf(pages, content.all('skill'));
}

/** Whatever was brought home or bought has been met too. */
export function presentTrinketLore({ seen = [], recovered, stash }: Profile, content: ContentRegistry): Lore {
  const pages = [...new Set([...seen, ...recovered, ...stash.map(({ id }) => id)])]
    .flatMap((id) => content.find('item', id) ?? [])
    .filter(({ type }) => type === 'trinket')
    .map((item) => ({
      id: item.id,
      name: item.name,
      kind: t('Worth {gold} gold', { gold: item.value }),
      description: item.description,
      art: itemArt(item),
      lines: itemProperties(item, content),
    }));
  return loreOf(
    pages,
    content.all('item').filter(({ type }) => type === 'trinket'),
  );
}
