import type { ContentRegistry, Skill } from '../content';
import { wornItems } from '../hero';
import type { Hero } from './state';

/** As much of a situation as the camp has too. */
interface Holder {
  readonly run: { readonly hero: Hero };
  readonly content: ContentRegistry;
}

interface HeldSkill {
  /** As it was given. */
  readonly first: Skill;
  /** After every upgrade. */
  readonly skill: Skill;
}

/** The hero's own, with a weapon's where the first plain blow stood; then those of other gear and of blessings. */
function givenSkills({ run: { hero }, content }: Holder): Skill[] {
  const lookUp = (ids: readonly string[]): Skill[] => ids.map((id) => content.get('skill', id));
  const { weapon } = hero.equipment;
  const blows = weapon ? lookUp(content.get('item', weapon.templateId).skills) : [];
  const own = lookUp(content.get('hero', hero.templateId).skills);
  return [
    ...(blows.length > 0 ? own.flatMap((skill) => (skill.plain ? blows : [skill])) : own),
    ...wornItems(hero).flatMap(({ templateId }) => lookUp(content.get('item', templateId).skills)),
    ...hero.blessings.flatMap((id) => lookUp(content.get('blessing', id).skills)),
  ];
}

/** A better form sleeps while the skill that it upgrades is away, as a weapon's is in the bag. */
export function heldSkills(situation: Holder): HeldSkill[] {
  const { run, content } = situation;
  const learned = run.hero.learned.map((id) => content.get('skill', id));
  const firstForms = new Set([...givenSkills(situation), ...learned.filter(({ upgrades }) => !upgrades)]);
  return [...firstForms]
    .filter(({ id }) => !run.hero.forgone.includes(id))
    .map((first) => ({
      first,
      skill: learned.reduce((form, next) => (next.upgrades === form.id ? next : form), first),
    }));
}

interface Listing {
  readonly sources: readonly unknown[];
  readonly skills: readonly Skill[];
}

const listings = new WeakMap<Hero['equipment'], Listing>();

/** In the order of the buttons. Every command of a fight asks, so the last answer is kept. */
export function heroSkills(holder: Holder): readonly Skill[] {
  const { equipment, templateId, blessings, learned, forgone } = holder.run.hero;
  const sources = [holder.content, templateId, blessings, learned, forgone];
  const known = listings.get(equipment);
  if (known?.sources.every((source, index) => source === sources[index])) return known.skills;
  const skills = [...new Set(heldSkills(holder).map(({ skill }) => skill))];
  listings.set(equipment, { sources, skills });
  return skills;
}

/** A hero who is written with more skills than the limit keeps that many. */
export function skillLimit({ run, content }: Holder): number {
  return Math.max(content.tuning.combat.mostSkills, content.get('hero', run.hero.templateId).skills.length);
}

export function hasSurplusSkill(situation: Holder): boolean {
  return heroSkills(situation).length > skillLimit(situation);
}
