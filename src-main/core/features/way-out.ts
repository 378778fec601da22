import { msg } from '../../../src-shared/words/message';
import { closeLies } from '../combat';
import { fightOf, foeOf, leaderOf, updateHero } from '../combatant';
import { checkSeal } from '../dread';
import type { CommandOf, CommandRule, Ending, PlacedSituation, Step } from '../engine';
import { type Cause, type EventOf, refuse } from '../foundation';
import { type Fee, type Payment, paymentsFor, scoreOfFinds, without } from '../hero';
import { addScore } from '../loot';

export interface WayOut {
  readonly fee: Fee;
  readonly outcome: 'extracted' | 'won';
}

function conclude(step: Step, ending: Omit<Ending, 'floor' | 'lastPlace'>): void {
  const { place, floor } = step.run;
  if (place) step.update({ encounter: null, waiting: [], ending: { ...ending, floor, lastPlace: place } });
}

function paymentsAtHand(situation: PlacedSituation): Payment[] {
  const wayOut = situation.rules.wayOut(situation);
  return wayOut ? paymentsFor(situation.run.hero, wayOut.fee, situation.content) : [];
}

/** What a command to leave pays with. */
export function paymentOf(
  situation: PlacedSituation,
  { payWithItemId }: CommandOf<'extract'>,
): Payment | undefined {
  return paymentsAtHand(situation).find(({ item }) => item?.id === payWithItemId);
}

export const extractRule: CommandRule<'extract'> = {
  during: ['peace'],
  candidates: (situation) =>
    paymentsAtHand(situation).map(({ item }) =>
      item ? { type: 'extract', payWithItemId: item.id } : { type: 'extract' },
    ),
  check(situation, command) {
    if (!situation.rules.wayOut(situation))
      return refuse('CANNOT_EXTRACT', msg('There is no way out from here.'));
    return (
      checkSeal(situation.run) ??
      (paymentOf(situation, command) ? null : refuse('CANNOT_PAY', msg('That will not pay your way out.')))
    );
  },
  perform(step, command) {
    const { hero } = step.run;
    const [wayOut, payment] = [step.rules.wayOut(step), paymentOf(step, command)];
    if (!wayOut || !payment) return;
    const paid = { goldPaid: payment.gold, itemPaid: payment.item?.templateId ?? null };
    updateHero(step, { ...(payment.item && without(hero, payment.item)), gold: hero.gold - payment.gold });
    addScore(step, scoreOfFinds(step.run.hero, step.content));
    conclude(step, { outcome: wayOut.outcome, cause: null, killerId: null, ...paid });
    step.emit({ type: 'EXTRACTION_COMPLETED', ...paid });
  },
};

/** Ends the run of a hero who has died or given up. */
export function perish(step: Step): void {
  const lastHarm = step.bus.events.findLast(
    (event): event is EventOf<'HEALTH_CHANGED'> => event.type === 'HEALTH_CHANGED' && event.amount < 0,
  );
  const cause: Cause = lastHarm?.cause ?? { kind: 'abandon' };
  const leaderId = fightOf(step.run) && foeOf(step, leaderOf(step)).templateId;
  const killerId = cause.kind === 'monster' ? cause.id : leaderId;
  closeLies(step);
  conclude(step, { outcome: lastHarm ? 'died' : 'abandoned', cause, killerId, goldPaid: 0, itemPaid: null });
  step.emit({ type: 'PLAYER_KILLED', cause });
}

export const abandonRule: CommandRule<'abandon'> = {
  during: ['peace', 'fight', 'event', 'pick', 'surplus'],
  candidates: () => [{ type: 'abandon' }],
  check: () => null,
  perform: perish,
};
