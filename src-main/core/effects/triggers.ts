import { drawRoll } from '../combat';
import {
  combatantOf,
  countFiring,
  isHeroDead,
  scopeOf,
  stacksOf,
  statOf,
  type Trait,
  traitsOf,
  type Viewpoint,
  type Who,
} from '../combatant';
import { evaluateWhole, holds, type Moment, SETTABLE_MOMENTS } from '../content';
import type { Step } from '../engine';
import { applyEffects } from './effects';

/** What a moment is about, for its owner's triggers. */
export interface Occasion extends Pick<Viewpoint, 'other' | 'amount' | 'hits' | 'roll'> {
  /** Of the owner's statuses, only these answer. Left out, all do. */
  readonly statusIds?: readonly string[];
}

export interface Answer {
  /** The moment's figure, as the triggers have left it. */
  amount: number;
  isRedirected: boolean;
}

/** One that has just been killed still answers the hit, and its own death. */
const AFTER_DEATH: readonly Moment[] = ['hurt', 'death'];

function canAnswer(step: Step, moment: Moment, self: Who): boolean {
  const { gone } = combatantOf(step, self);
  if (gone) return gone === 'dead' && AFTER_DEATH.includes(moment);
  return !isHeroDead(step);
}

/** Null for a trait that does not act now: a status that has ended, or a stat at 0. */
function stacksActing(
  step: Step,
  self: Who,
  { statusId, statKey }: Trait,
  { statusIds }: Occasion,
): number | null {
  if (statKey !== undefined) return statOf(step, self, statKey) === 0 ? null : 0;
  if (statusId === undefined) return 0;
  const stacks = stacksOf(step, self, statusId);
  return stacks > 0 && (statusIds?.includes(statusId) ?? true) ? stacks : null;
}

/** Fires one combatant's triggers for a moment. Once a figure that can be set is 0, the rest are not asked. */
export function fireTriggers(step: Step, moment: Moment, self: Who, occasion: Occasion): Answer {
  const answer: Answer = { amount: occasion.amount ?? 0, isRedirected: false };
  for (const { trait, trigger, key } of traitsOf(step, self).triggersOn(moment)) {
    const isSettable = SETTABLE_MOMENTS.includes(moment);
    if (!canAnswer(step, moment, self) || (isSettable && answer.amount === 0)) return answer;
    const stacks = stacksActing(step, self, trait, occasion);
    if (stacks === null) continue;

    const { other, hits, roll } = occasion;
    const { amount } = answer;
    const viewpoint = { self, other, stacks, amount, hits, roll };
    const scope = scopeOf(step, {
      self,
      other,
      stacks,
      amount,
      hits,
      roll: roll ?? (() => drawRoll(step, self)),
    });
    if (!holds(trigger.if, scope) || !countFiring(step, trigger, key, viewpoint)) continue;
    if (isSettable && trigger.amount !== undefined) {
      const figure = evaluateWhole(trigger.amount, scope);
      answer.amount = moment === 'dreadChanging' ? figure : Math.max(0, figure);
    }
    const redirect = (): void => {
      answer.isRedirected = true;
    };
    applyEffects(step, trigger.effects, {
      self,
      other,
      stacks,
      amount,
      hits,
      roll,
      cause: trait.cause,
      redirect,
    });
  }
  return answer;
}
