import { diceOf, drawRoll } from '../combat';
import { scopeOf, type Viewpoint, type Who } from '../combatant';
import { type Effect, evaluate, evaluateWhole, holds, type Target } from '../content';
import type { Step } from '../engine';
import type { Amount, Dice } from '../foundation';
import { type EffectSource, targetsFor } from './targets';

/** One effect, as it is applied: it works out that effect's figures and targets. */
export class EffectOccasion {
  readonly #viewpoint: Viewpoint;

  constructor(
    private readonly step: Step,
    readonly source: EffectSource,
  ) {
    let drawn: number | undefined;
    this.#viewpoint = { ...source, roll: source.roll ?? (() => (drawn ??= drawRoll(step, source.self))) };
  }

  get dice(): Dice {
    return this.source.dice ?? diceOf(this.step, this.source.self);
  }

  /** Whether the effect's `if` holds, and its `chance` comes up. */
  admits({ if: condition, chance }: Effect): boolean {
    const scope = scopeOf(this.step, this.#viewpoint);
    return holds(condition, scope) && (chance === undefined || this.dice.chance(evaluate(chance, scope)));
  }

  targets(target: Target): Who[] {
    return targetsFor(this.step, target, this.source);
  }

  amount(figure: Amount | string, target?: Who): number {
    if (typeof figure !== 'string') return this.dice.roll(figure);
    // Of several that a skill is aimed at, each is `other` in its turn.
    const other = target !== undefined && this.source.others?.includes(target) ? target : this.source.other;
    return evaluateWhole(figure, scopeOf(this.step, { ...this.#viewpoint, other, target }));
  }
}
