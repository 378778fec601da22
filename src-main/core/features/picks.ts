import { msg } from '../../../src-shared/words/message';
import { heldSkills, heroSkills, updateHero } from '../combatant';
import { derived, type Tuning } from '../content';
import { bless, learn } from '../effects';
import type { CommandOf, CommandRule, Situation, Step } from '../engine';
import { compareIds, createRNG, type Dice, refuse } from '../foundation';

const betterForms = derived((_: Tuning, content) => content.all('skill').filter(({ upgrades }) => upgrades));

/**
 * What a stair or an elite offers, by id: a new skill, a better form and a boon, and so on in turn while any is left.
 * The order of a pile owes nothing to what is held, so changing gear does not deal the rest again.
 */
export function dealPicks(situation: Situation, stream: string): string[] {
  const { run, content } = situation;
  const { defaults, rooms } = content.tuning;
  const boonPool = content.find('dungeon', run.dungeonId)?.boonPool ?? defaults.boonPool;
  if (boonPool.length === 0) return [];

  const shuffled = (ids: readonly string[], name: string): string[] => [
    ...new Set(createRNG(run.seed).stream(name).shuffled(ids.toSorted(compareIds))),
  ];
  const held = heldSkills(situation);
  const known = [...held.map(({ first }) => first.id), ...run.hero.learned, ...run.hero.forgone];
  const follows = (id: string, formId: string | undefined): boolean =>
    !known.includes(id) && content.get('skill', id).upgrades === formId;
  const skillPool = [...(content.get('hero', run.hero.templateId).skillPool ?? []), ...defaults.skillPool];
  // Each form draws its own place, since a run holds only some of the forms that the packs do.
  const placeOf = (id: string): number => createRNG(run.seed).stream(`${stream}/forms/${id}`).next();
  const forms = betterForms(content.tuning, content)
    .map(({ id }) => id)
    .filter((id) => held.some(({ skill }) => follows(id, skill.id)));
  const piles = [
    shuffled(skillPool, `${stream}/skills`).filter((id) => follows(id, undefined)),
    forms.toSorted((a, b) => placeOf(a) - placeOf(b)),
    shuffled(boonPool, stream),
  ];
  return Array.from({ length: rooms.boonsOffered }, (_, round) => piles.flatMap((pile) => pile[round] ?? []))
    .flat()
    .slice(0, rooms.boonsOffered);
}

export function takePick(step: Step, id: string, dice: Dice): void {
  if (step.content.find('skill', id)) learn(step, id);
  else bless(step, id, dice);
}

function picks(situation: Situation): CommandOf<'pick'>[] {
  const { encounter } = situation.run;
  if (encounter?.kind !== 'pick') return [];
  const offered = dealPicks(situation, encounter.stream);
  return [...offered.map((boonId) => ({ type: 'pick', boonId }) as const), { type: 'pick' }];
}

export const pickRule: CommandRule<'pick'> = {
  during: ['pick'],
  candidates: picks,
  check: (situation, { boonId }) =>
    picks(situation).some((each) => each.boonId === boonId)
      ? null
      : refuse('CHOICE_NOT_FOUND', msg('That is not on offer.')),
  perform(step, { boonId }) {
    step.update({ encounter: null });
    if (boonId !== undefined) takePick(step, boonId, step.dice(`pick/${step.run.steps}`));
  },
};

export const forgetRule: CommandRule<'forget'> = {
  during: ['surplus'],
  candidates: (situation) => heroSkills(situation).map(({ id }) => ({ type: 'forget', skillId: id })),
  check: (situation, { skillId }) =>
    heroSkills(situation).some(({ id }) => id === skillId)
      ? null
      : refuse('CHOICE_NOT_FOUND', msg('You have no such skill.')),
  perform(step, { skillId }) {
    const given = heldSkills(step).flatMap(({ first, skill }) => (skill.id === skillId ? first.id : []));
    updateHero(step, { forgone: [...step.run.hero.forgone, ...given] });
    step.update({ encounter: null });
    step.emit({ type: 'SKILL_FORGONE', skillId });
  },
};
