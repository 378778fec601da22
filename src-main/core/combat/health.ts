import {
  alliesOf,
  combatantOf,
  fightOf,
  foeOf,
  HERO,
  isPhantom,
  isStanding,
  maxHealthOf,
  updateCombatant,
  type Who,
} from '../combatant';
import { updateDread } from '../dread';
import type { Step } from '../engine';
import type { Cause, EventOf } from '../foundation';
import { endPhantom, proveReal } from './lies/record';

/** What is to blame for a loss of health. */
export interface Harm {
  readonly cause: Cause;
  readonly how: EventOf<'FOE_HIT'>['how'];
  /** Left out, nobody in the fight. */
  readonly by?: Who | undefined;
}

function heal(step: Step, who: Who, amount: number, cause: Cause): void {
  if (!isStanding(step, who)) return;
  const offered = step.fire('healing', who, { amount }).amount;
  const { health, templateId } = combatantOf(step, who);
  const healed = Math.min(offered, maxHealthOf(step, who) - health);
  if (healed <= 0 || !isStanding(step, who)) return;
  updateCombatant(step, who, { health: health + healed });
  if (who === HERO) step.emit({ type: 'HEALTH_CHANGED', amount: healed, cause });
  else step.emit({ type: 'FOE_HEALED', foe: who, monsterId: templateId, amount: healed });
}

interface Wound {
  readonly lost: number;
  readonly isFatal: boolean;
}

/** Takes health, and gives `dying` its chance. The caller announces a death. */
export function wound(step: Step, who: Who, amount: number, { cause, how }: Harm): Wound {
  const { health, templateId, gone } = combatantOf(step, who);
  // No choice has been offered yet, and so no warning.
  const isSpared = who === HERO && fightOf(step.run)?.turn === 0;
  const dealt = isSpared ? Math.min(amount, health - 1) : amount;
  if (gone || health === 0 || dealt <= 0) return { lost: 0, isFatal: false };
  if (isPhantom(step, who)) {
    endPhantom(step, who, 'walkedInto');
    return { lost: 0, isFatal: false };
  }
  if (who !== HERO) proveReal(step, who);

  const lost = Math.min(dealt, health);
  updateCombatant(step, who, { health: health - lost });
  if (who === HERO) step.emit({ type: 'HEALTH_CHANGED', amount: -dealt, cause });
  else
    step.emit({
      type: 'FOE_HIT',
      foe: who,
      monsterId: templateId,
      amount: dealt,
      cause,
      how,
      survived: lost < health,
    });
  if (lost < health) return { lost, isFatal: false };

  // Nothing may stand between exhaustion and the end of a fight.
  if (cause.kind !== 'exhaustion') step.fire('dying', who);
  // Its triggers may have let it leave, or have healed it and brought on a death that is already announced.
  const isFatal = isStanding(step, who) && combatantOf(step, who).health === 0;
  if (isFatal) updateCombatant(step, who, { gone: 'dead', plan: null });
  return { lost, isFatal };
}

export function announceDeath(step: Step, who: Who, { cause, by }: Harm): void {
  const other = by === who ? undefined : by;
  if (who === HERO) {
    step.fire('death', who, { other });
    return;
  }
  const { templateId, rank } = foeOf(step, who);
  step.emit({ type: 'FOE_FELL', foe: who, monsterId: templateId, rank });
  if (rank === 'watcher') updateDread(step, { watcherReturns: step.run.dread.watcherReturns + 1 });
  // Those whom its death calls up were never its allies.
  const allies = alliesOf(step, who);
  step.fire('death', who, { other });
  for (const ally of allies) step.fire('allyDeath', ally, { other: who });
  // The Watcher is only driven off. Any other death is the hero's doing, unless a monster's own rule brought it.
  const killer = cause.kind === 'monster' ? other : HERO;
  if (killer !== undefined && rank !== 'watcher') step.fire('kill', killer, { other: who });
}

/** Heals, or harms without an attack. */
export function changeHealth(step: Step, who: Who, amount: number, blame: Omit<Harm, 'how'>): void {
  if (amount > 0) {
    heal(step, who, amount, blame.cause);
    return;
  }
  const harm = { cause: blame.cause, by: blame.by, how: 'effect' } as const;
  if (wound(step, who, -amount, harm).isFatal) announceDeath(step, who, harm);
}

/** Taking gear off, a curse or the end of a status can lower the maximum. */
export function capHealth(step: Step, who: Who): void {
  const health = maxHealthOf(step, who);
  if (combatantOf(step, who).health > health) updateCombatant(step, who, { health });
}
