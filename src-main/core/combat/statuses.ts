import {
  combatantOf,
  type HeldStatus,
  isStanding,
  monsterIdOf,
  updateCombatant,
  type Who,
} from '../combatant';
import { LARGEST_NUMBER } from '../content';
import type { Step } from '../engine';
import { sortedById } from '../foundation';

export interface StatusChange {
  readonly stacks: number;
  readonly turns: number;
  readonly by: Who;
}

function replaceStatus(step: Step, who: Who, id: string, status: HeldStatus | null): void {
  const others = combatantOf(step, who).statuses.filter((held) => held.id !== id);
  updateCombatant(step, who, { statuses: status ? sortedById([...others, status]) : others });
}

export function changeStatus(step: Step, who: Who, statusId: string, change: StatusChange): void {
  const { id, harmful, lasts } = step.content.get('status', statusId);
  const stacks =
    harmful && change.stacks > 0
      ? step.fire('afflicted', who, { other: change.by, amount: change.stacks }).amount
      : change.stacks;
  if (change.stacks === 0 || !isStanding(step, who)) return;
  if (stacks === 0) {
    step.emit({ type: 'STATUS_AVOIDED', who, monsterId: monsterIdOf(step, who), statusId: id });
    return;
  }

  const held = combatantOf(step, who).statuses.find((each) => each.id === id);
  const total = Math.min(LARGEST_NUMBER, (held?.stacks ?? 0) + stacks);
  if (stacks < 0) {
    if (held) replaceStatus(step, who, id, total > 0 ? { ...held, stacks: total } : null);
    return;
  }
  const turns = lasts === 'fight' ? null : Math.max(held?.turns ?? 1, change.turns);
  replaceStatus(step, who, id, { id, stacks: total, turns });
  step.emit({ type: 'STATUS_GAINED', who, monsterId: monsterIdOf(step, who), statusId: id, stacks });
}

export function cure(step: Step, who: Who): void {
  const { statuses } = combatantOf(step, who);
  const kept = statuses.filter(({ id }) => !step.content.get('status', id).harmful);
  if (kept.length === statuses.length) return;
  updateCombatant(step, who, { statuses: kept });
  step.emit({ type: 'STATUSES_CURED', who, monsterId: monsterIdOf(step, who) });
}

/** Done as an action begins, so that what is gained in it is not counted down. A status at 0 holds until the action ends. */
export function countDownStatuses(step: Step, who: Who): void {
  const { statuses } = combatantOf(step, who);
  if (statuses.every(({ turns }) => turns === null)) return;
  updateCombatant(step, who, {
    statuses: statuses.map((held) => (held.turns === null ? held : { ...held, turns: held.turns - 1 })),
  });
}

export function endExpiredStatuses(step: Step, who: Who): void {
  const { statuses } = combatantOf(step, who);
  const kept = statuses.filter(({ turns }) => turns !== 0);
  if (kept.length < statuses.length) updateCombatant(step, who, { statuses: kept });
}
