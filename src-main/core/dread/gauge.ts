import { everyoneIn, HERO, isPhantom, statOf } from '../combatant';
import { dreadPerTurn, originOf } from '../content';
import type { Situation, Step } from '../engine';
import { type Cause, clamp, MAX_DREAD } from '../foundation';
import type { DreadState } from './state';
import { leastDread } from './wager';

export function updateDread(step: Step, change: Partial<DreadState>): void {
  step.update({ dread: { ...step.run.dread, ...change } });
}

/** What a change of Dread comes to, once triggers have had their say. */
export function alteredDread(step: Step, amount: number): number {
  return everyoneIn(step).reduce(
    (figure, who) =>
      figure === 0 || isPhantom(step, who)
        ? figure
        : step.fire('dreadChanging', who, { amount: figure }).amount,
    amount,
  );
}

/** The nearest level to the one wanted that the place, its depth and the wager allow. */
export function boundedDread({ run, content }: Situation, wanted: number): number {
  return clamp(wanted, leastDread(run, content), MAX_DREAD);
}

export function setDread(step: Step, wanted: number, cause: Cause): void {
  const before = step.run.dread.level;
  const level = boundedDread(step, wanted);
  if (level === before) return;
  updateDread(step, { level });
  step.emit({ type: 'DREAD_CHANGED', amount: level - before, level, cause });
}

export function changeDread(step: Step, amount: number, cause: Cause): void {
  const change = alteredDread(step, amount);
  setDread(step, step.run.dread.level + change, cause);
}

/** Time spent going back, examining or forcing. */
export function spendTurns(step: Step, turns: number): void {
  changeDread(step, turns * dreadPerTurn(originOf(step.run, step.content), step.content), { kind: 'turn' });
}

/** New ground costs Dread, and wears bought truth down. */
export function advance(step: Step, base: number, cause: Cause): void {
  const { truthRooms } = step.run.dread;
  if (truthRooms > 0) updateDread(step, { truthRooms: truthRooms - 1 });
  changeDread(step, Math.max(0, base + statOf(step, HERO, 'dreadPerRoom')), cause);
}
