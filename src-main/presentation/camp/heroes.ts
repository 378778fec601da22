import type { CampView, HeroCard } from '../../../src-shared/views/camp';
import { chosenHero, isEarned, type Profile } from '../../core/camp';
import { heroSkills } from '../../core/combatant';
import { type ContentRegistry, kitOfHero, type Templates } from '../../core/content';
import { carriedItems, outfitHero } from '../../core/hero';
import { heroArt } from '../art';
import { skillBadge } from '../badges';
import { describeRules } from '../cards/rules-text';
import { presentItem } from '../item';
import { sentences } from '../wording';
import { describeLock } from './deeds';

function presentHeroCard(template: Templates['hero'], profile: Profile, content: ContentRegistry): HeroCard {
  const { id, name, description, health, summary, modifiers, triggers } = template;
  const { hero } = outfitHero(id, kitOfHero(id, content), [], content);
  return {
    id,
    name,
    description,
    art: heroArt(template),
    holding: hero.equipment.weapon?.templateId ?? null,
    nature: sentences(...describeRules({ summary, modifiers, triggers }, { content })),
    health,
    skills: heroSkills({ run: { hero }, content }).map((skill) => skillBadge(skill, { content })),
    kit: carriedItems(hero).map((item) => presentItem(item, content)),
    locked: isEarned(template, profile, content) ? null : describeLock(template, profile, content),
    isChosen: template === chosenHero(profile, content),
  };
}

/** The usual hero comes first. The order never depends on the profile, so that each keeps their key. */
export function presentHeroes(profile: Profile, content: ContentRegistry): CampView['heroes'] {
  const heroes = new Set([content.get('hero', content.tuning.defaults.hero), ...content.all('hero')]);
  return [...heroes].map((hero) => presentHeroCard(hero, profile, content));
}
