import { type Cause, isEventOf } from '../foundation';
import { type Fee, paymentsFor, without } from '../items';
import { fightOf } from './fight/foe';
import type { Step } from './place-rules';
import { refuse, type Verdict } from './refusal';
import type { Ending } from './state';
import { updateRun } from './update';
import { updateHero } from './vitals';
import { checkSeal } from './watcher';

export interface WayOut {
  readonly fee: Fee;
  readonly outcome: 'extracted' | 'won';
}

function conclude(step: Step, ending: Omit<Ending, 'floor' | 'lastPlace'>): void {
  const { place } = step.run;
  if (!place) return;
  const { floor } = step.surroundings();
  updateRun(step, { encounter: null, summons: [], ending: { ...ending, floor, lastPlace: place } });
}

/** With no item named, the plainest payment is made. */
export function extract(step: Step, { fee, outcome }: WayOut, payWithItemId?: string): Verdict {
  const { hero } = step.run;
  const sealed = checkSeal(step.run);
  if (sealed) return sealed;
  const payments = paymentsFor(hero, fee, step.content);
  const payment =
    payWithItemId === undefined ? payments[0] : payments.find(({ item }) => item?.id === payWithItemId);
  if (!payment) return refuse('CANNOT_PAY', 'That item will not pay your way out.');

  const paid = { goldPaid: payment.gold, itemPaid: payment.item?.templateId ?? null };
  if (payment.item) updateHero(step, without(hero, payment.item));
  updateHero(step, { gold: hero.gold - payment.gold });
  conclude(step, { outcome, cause: null, killerId: null, ...paid });
  step.emit({ type: 'EXTRACTION_COMPLETED', ...paid });
  return null;
}

export function perish(step: Step): void {
  const lastHarm = step.bus.events.findLast((event) => isEventOf(event, 'HEALTH_CHANGED'));
  const cause: Cause = lastHarm?.cause ?? { kind: 'abandon' };
  const killerId = fightOf(step.run)?.monsterId ?? null;
  const outcome = lastHarm ? 'died' : 'abandoned';
  conclude(step, { outcome, cause, killerId, goldPaid: 0, itemPaid: null });
  step.emit({ type: 'PLAYER_KILLED', cause });
}
