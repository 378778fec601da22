import type { Moment } from '../content';
import type { RunState, Situation, Step } from '../engine';
import type { Viewpoint } from './scope';
import type { Combatant, Fight, Foe, Hero } from './state';

/** A combatant's number: 0 for the hero, and from 1 for the foes. */
export type Who = number;

export const HERO: Who = 0;

export function fightOf(run: RunState): Fight | null {
  return run.encounter?.kind === 'fight' ? run.encounter : null;
}

/** For rules that run only inside a fight. */
export function currentFight({ run }: Situation): Fight {
  const fight = fightOf(run);
  if (!fight) throw new Error('There is no fight under way');
  return fight;
}

export function foeOf(situation: Situation, who: Who): Foe {
  const foe = currentFight(situation).foes[who - 1];
  if (!foe) throw new RangeError(`The fight has no foe ${who}`);
  return foe;
}

export function combatantOf(situation: Situation, who: Who): Combatant {
  return who === HERO ? situation.run.hero : foeOf(situation, who);
}

export function isStanding(situation: Situation, who: Who): boolean {
  return combatantOf(situation, who).gone === null;
}

/** The run ends when the step does. Until then, nothing brings the hero back. */
export function isHeroDead(situation: Situation): boolean {
  return !isStanding(situation, HERO);
}

export function standingFoes({ run }: Situation): Who[] {
  const standing: Who[] = [];
  fightOf(run)?.foes.forEach(({ gone }, index) => {
    if (gone === null) standing.push(index + 1);
  });
  return standing;
}

/** The hero first, then the foes in order. */
export function everyoneIn(situation: Situation): Who[] {
  return [HERO, ...standingFoes(situation)];
}

export function enemiesOf(situation: Situation, who: Who): Who[] {
  if (who === HERO) return standingFoes(situation);
  return isHeroDead(situation) ? [] : [HERO];
}

export function alliesOf(situation: Situation, who: Who): Who[] {
  return who === HERO ? [] : standingFoes(situation).filter((foe) => foe !== who);
}

export function leaderOf(situation: Situation): Who {
  const { foes, leaderId } = currentFight(situation);
  return leaderId === undefined
    ? 1
    : foes.findIndex((foe) => foe.instanceId === leaderId && !foe.phantom) + 1;
}

export function isPhantom(situation: Situation, who: Who): boolean {
  return who !== HERO && foeOf(situation, who).phantom !== undefined;
}

/** Whether there is no fight, or one side of it is gone. A phantom need not be beaten. */
export function isDecided(situation: Situation): boolean {
  return (
    isHeroDead(situation) || !fightOf(situation.run)?.foes.some(({ gone, phantom }) => !gone && !phantom)
  );
}

/** Whom an event is about: a foe by its monster's id, and the hero by null. */
export function monsterIdOf(situation: Situation, who: Who): string | null {
  return who === HERO ? null : foeOf(situation, who).templateId;
}

export function updateHero(step: Step, change: Partial<Hero>): void {
  step.update({ hero: { ...step.run.hero, ...change } });
}

export function updateFight(step: Step, change: Partial<Fight>): void {
  step.update({ encounter: { ...currentFight(step), ...change } });
}

export function withFoes(fight: Fight, change: (foe: Foe, who: Who) => Foe): Fight {
  const foes: [Foe, ...Foe[]] = [change(fight.foes[0], 1)];
  for (const foe of fight.foes.slice(1)) foes.push(change(foe, foes.length + 1));
  return { ...fight, foes };
}

export function updateFoe(step: Step, who: Who, change: Partial<Foe>): void {
  step.update({
    encounter: withFoes(currentFight(step), (foe, each) => (each === who ? { ...foe, ...change } : foe)),
  });
}

export function updateCombatant(step: Step, who: Who, change: Partial<Combatant>): void {
  if (who === HERO) updateHero(step, change);
  else updateFoe(step, who, change);
}

/** Where there is no other party, it is the first enemy. Outside a fight there is none. */
export function otherOf(
  situation: Situation,
  { self, other }: Pick<Viewpoint, 'self' | 'other'>,
): Who | undefined {
  return other ?? enemiesOf(situation, self)[0];
}

export function fireForAll(step: Step, moment: Moment): void {
  for (const who of everyoneIn(step)) step.fire(moment, who);
}
