import { msg, phrase } from '../../../src-shared/words/message';
import {
  forbiddingStatus,
  HERO,
  heroSkills,
  standingFoes,
  tagsOf,
  updateFight,
  updateHero,
  type Viewpoint,
  type Who,
} from '../combatant';
import type { Skill } from '../content';
import { leastDread, setDread } from '../dread';
import type { CommandRule, PlacedSituation, Situation, Step } from '../engine';
import { refuse, type Verdict } from '../foundation';
import { changeHealth } from './health';
import { checkReadiness, commitTo, tollOf } from './plans';
import { playTurn } from './turn';
import { followPlan } from './use-skill';

export function checkForbidden(situation: Situation, tags: readonly string[]): Verdict {
  const status = forbiddingStatus(situation, HERO, tags);
  if (!status) return null;
  return refuse(
    'FORBIDDEN',
    status.adjective
      ? phrase('You are {adjective}.', { adjective: status.adjective })
      : phrase('{status} forbids it.', { status: status.name }),
  );
}

/** The targets that a command at one foe can have. With only one foe there, it names none. */
export function targetsOnOffer(situation: Situation): { readonly target?: Who }[] {
  const foes = standingFoes(situation);
  return foes.length > 1 ? foes.map((target) => ({ target })) : [{}];
}

export function checkTarget(offered: readonly { readonly target?: Who }[], target: Who | undefined): Verdict {
  if (offered.some((each) => each.target === target)) return null;
  return refuse(
    'NO_SUCH_TARGET',
    target === undefined ? msg('Choose a foe to aim at.') : msg('It cannot be aimed there.'),
  );
}

/** A turn that the hero spends on something other than a skill. A wind-up is given up for it. */
export function spendTurn(step: Step, tags: readonly string[], perform: () => void): void {
  updateHero(step, { plan: null });
  playTurn(step, {
    first: true,
    perform() {
      if (forbiddingStatus(step, HERO, tags)) {
        step.emit({ type: 'HERO_ACTED', skillId: null, how: 'lost' });
        return;
      }
      updateFight(step, { tags });
      perform();
    },
  });
}

function targetsOf(situation: Situation, { aim }: Skill): ReturnType<typeof targetsOnOffer> {
  return aim === 'one' ? targetsOnOffer(situation) : [{}];
}

/** A skill that was wound up last turn is paid for, and is released by choosing it again. */
export function isWoundUp({ run }: Situation, skill: Skill): boolean {
  return run.hero.plan?.skillId === skill.id;
}

function checkToll(situation: Situation, skill: Skill, viewpoint: Viewpoint): Verdict {
  const { health, dread } = tollOf(situation, skill, viewpoint);
  const { run, content } = situation;
  if (run.hero.health <= health)
    return refuse('CANNOT_PAY', phrase('Needs more than {health} health.', { health }));
  // Only the Dread that can fall can be spent.
  const needed = dread + leastDread(run, content);
  return dread > 0 && run.dread.level < needed
    ? refuse('CANNOT_PAY', phrase('Needs {dread} Dread.', { dread: needed }))
    : null;
}

/** No trigger alters a price. */
function payFor(step: Step, skill: Skill, viewpoint: Viewpoint): void {
  const { health, dread } = tollOf(step, skill, viewpoint);
  const cause = { kind: 'skill', id: skill.id } as const;
  commitTo(step, skill, viewpoint);
  if (health > 0) changeHealth(step, HERO, -health, { cause });
  if (dread > 0) setDread(step, step.run.dread.level - dread, cause);
}

export const skillRule: CommandRule<'skill'> = {
  during: ['fight'],
  candidates: (situation) =>
    heroSkills(situation).flatMap((skill) =>
      targetsOf(situation, skill).map((aim) => ({ type: 'skill', skillId: skill.id, ...aim })),
    ),
  check(situation, { skillId, target }) {
    const skill = heroSkills(situation).find(({ id }) => id === skillId);
    if (!skill) return refuse('CHOICE_NOT_FOUND', msg('You have no such skill.'));
    const viewpoint = { self: HERO, other: target };
    return (
      checkTarget(targetsOf(situation, skill), target) ??
      checkForbidden(situation, tagsOf(situation, HERO, skill)) ??
      (isWoundUp(situation, skill)
        ? null
        : (checkReadiness(situation, skill, viewpoint) ?? checkToll(situation, skill, viewpoint)))
    );
  },
  perform(step, { skillId, target }) {
    const skill = step.content.get('skill', skillId);
    if (!isWoundUp(step, skill)) payFor(step, skill, { self: HERO, other: target });
    playTurn(step, { first: skill.first, perform: () => followPlan(step, HERO, target) });
  },
};

function hasUsableSkill(situation: PlacedSituation): boolean {
  return skillRule.candidates(situation).some((command) => skillRule.check(situation, command) === null);
}

/** So that a hero who can use no skill is never left without a choice. */
export const waitRule: CommandRule<'wait'> = {
  during: ['fight'],
  candidates: (situation) => (hasUsableSkill(situation) ? [] : [{ type: 'wait' }]),
  check: (situation) =>
    hasUsableSkill(situation) ? refuse('NOT_HERE', msg('You can do better than wait.')) : null,
  perform(step) {
    spendTurn(step, [], () => step.emit({ type: 'HERO_ACTED', skillId: null, how: 'waited' }));
  },
};
