import { diceOf, drawRoll } from '../combat';
import { isStanding, scopeOf, type Viewpoint, type Who } from '../combatant';
import { type Effect, evaluate, evaluateWhole, type FormulaScope, holds, type Target } from '../content';
import type { Step } from '../engine';
import type { Amount, Dice } from '../foundation';
import { type EffectSource, namedBy } from './targets';

/** One effect, as it is applied: it works out that effect's figures and targets. */
export class EffectOccasion {
  readonly #viewpoint: Viewpoint;
  /** Those of its targets for whom its `if` does not hold. */
  #spared: readonly Who[] = [];

  constructor(
    private readonly step: Step,
    readonly source: EffectSource,
  ) {
    let drawn: number | undefined;
    const { self, other, target, stacks, amount, hits } = source;
    const roll = source.roll ?? ((): number => (drawn ??= drawRoll(step, self)));
    this.#viewpoint = { self, other, target, stacks, amount, hits, roll };
  }

  get dice(): Dice {
    return this.source.dice ?? diceOf(this.step, this.source.self);
  }

  /** Whether the effect's `if` holds, and its `chance` comes up. The `if` is asked of each target, before any is touched. */
  admits(effect: Effect): boolean {
    const { if: condition, chance } = effect;
    if (condition !== undefined) {
      const named = 'target' in effect ? namedBy(this.step, effect.target, this.source) : [];
      this.#spared = named.filter((target) => !holds(condition, this.#scopeFor(target)));
      if (named.length > 0 ? this.#spared.length === named.length : !holds(condition, this.#scopeFor()))
        return false;
    }
    return chance === undefined || this.dice.chance(evaluate(chance, this.#scopeFor()));
  }

  targets(target: Target): Who[] {
    const named = namedBy(this.step, target, this.source).filter(
      (who) => isStanding(this.step, who) && !this.#spared.includes(who),
    );
    return target === 'randomEnemy' && named.length > 1 ? [this.dice.pick(named)] : named;
  }

  amount(figure: Amount | string, target?: Who): number {
    return typeof figure === 'string'
      ? evaluateWhole(figure, this.#scopeFor(target))
      : this.dice.roll(figure);
  }

  #scopeFor(target?: Who): FormulaScope {
    // Of several that a skill is aimed at, each is `other` in its turn.
    const other = target !== undefined && this.source.others?.includes(target) ? target : this.source.other;
    return scopeOf(this.step, { ...this.#viewpoint, other, target });
  }
}
