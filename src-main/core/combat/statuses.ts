import type { ContentRegistry } from '../content/registry';
import { type Status, STATUSES } from '../foundation';
import type { Statuses } from '../items';

/** A status does not stack: the longer of the two spells stands. */
export function withStatus(statuses: Statuses, status: Status, turns: number): Statuses {
  return { ...statuses, [status]: Math.max(statuses[status] ?? 0, turns) };
}

export function afterTurn(statuses: Statuses): Statuses {
  const left: Partial<Record<Status, number>> = {};
  for (const status of STATUSES) {
    const turns = statuses[status] ?? 0;
    if (turns > 1) left[status] = turns - 1;
  }
  return left;
}

/** Whether a fighter's turn was an attack, which opens a bleeding wound. */
export type Exertion = 'attacked' | 'held';

export interface StatusHarm {
  readonly status: 'poison' | 'bleed';
  readonly damage: number;
}

export function statusHarms(statuses: Statuses, exertion: Exertion, content: ContentRegistry): StatusHarm[] {
  const { poisonDamage, bleedDamage } = content.tuning.combat.statuses;
  const harms: StatusHarm[] = [];
  if (statuses.poison) harms.push({ status: 'poison', damage: poisonDamage });
  if (statuses.bleed && exertion === 'attacked') harms.push({ status: 'bleed', damage: bleedDamage });
  return harms;
}
