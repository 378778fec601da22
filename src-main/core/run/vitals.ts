import type { DreadState } from '../dread';
import { addCapped, type Cause, changed, clamp, MAX_DREAD } from '../foundation';
import { changedHero, healingOf, type Hero, maxHealthOf } from '../items';
import { dreadPerTurn, originOf } from './origin';
import type { Step } from './place-rules';
import { updateRun } from './update';

export function updateHero(step: Step, change: Partial<Hero>): void {
  updateRun(step, { hero: changedHero(step.run.hero, change) });
}

export function updateDread(step: Step, change: Partial<DreadState>): void {
  updateRun(step, { dread: changed(step.run.dread, change) });
}

/** The run ends when the step does. Until then, nothing brings the hero back. */
export function isHeroDead(step: Step): boolean {
  return step.run.hero.health <= 0;
}

export function changeHealth(step: Step, amount: number, cause: Cause): void {
  if (isHeroDead(step)) return;
  const { hero } = step.run;
  const change =
    amount > 0
      ? Math.min(healingOf(hero, amount, step.content), maxHealthOf(hero, step.content) - hero.health)
      : amount;
  if (change === 0) return;
  updateHero(step, { health: Math.max(0, hero.health + change) });
  step.emit({ type: 'HEALTH_CHANGED', amount: change, cause });
}

export function changeDread(step: Step, amount: number, cause: Cause): void {
  const before = step.run.dread.level;
  const level = clamp(before + amount, 0, MAX_DREAD);
  if (level === before) return;
  updateDread(step, { level });
  step.emit({ type: 'DREAD_CHANGED', amount: level - before, level, cause });
}

/** Time spent going back, examining or forcing. */
export function spendTurns(step: Step, turns: number): void {
  changeDread(step, turns * dreadPerTurn(originOf(step.run, step.content), step.content), { kind: 'turn' });
}

export function changeGold(step: Step, amount: number): void {
  const { gold } = step.run.hero;
  const change = Math.max(0, addCapped(gold, amount)) - gold;
  if (change === 0) return;
  updateHero(step, { gold: gold + change });
  step.emit({ type: 'GOLD_CHANGED', amount: change });
}

export function addScore(step: Step, amount: number): void {
  updateHero(step, { score: addCapped(step.run.hero.score, amount) });
}
