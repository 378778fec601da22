import { changedFight, type Fight } from '../../combat';
import type { EventOf } from '../../foundation';
import type { Step } from '../place-rules';
import type { RunState } from '../state';
import { updateRun } from '../update';

export function fightOf(run: RunState): Fight | null {
  return run.encounter?.kind === 'fight' ? run.encounter : null;
}

/** For rules that run only inside a fight. */
export function currentFight(step: Step): Fight {
  const fight = fightOf(step.run);
  if (!fight) throw new Error('There is no fight under way');
  return fight;
}

export function updateFight(step: Step, change: Partial<Fight>): void {
  updateRun(step, { encounter: changedFight(currentFight(step), change) });
}

export function isDecided(step: Step): boolean {
  return step.run.hero.health <= 0 || currentFight(step).health <= 0;
}

export function hurtFoe(step: Step, amount: number, by: EventOf<'FOE_HIT'>['by']): void {
  const { health, monsterId } = currentFight(step);
  if (health <= 0 || amount <= 0) return;
  updateFight(step, { health: Math.max(0, health - amount) });
  step.emit({ type: 'FOE_HIT', monsterId, amount, by, survived: health > amount });
}

export function healFoe(step: Step, amount: number): void {
  const { health, maxHealth, monsterId } = currentFight(step);
  const healed = Math.min(amount, maxHealth - health);
  if (health <= 0 || healed <= 0) return;
  updateFight(step, { health: health + healed });
  step.emit({ type: 'FOE_HEALED', monsterId, amount: healed });
}
