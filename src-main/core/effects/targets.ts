import type { HitResult } from '../combat';
import {
  alliesOf,
  enemiesOf,
  foeOf,
  HERO,
  otherOf,
  standingFoes,
  type Viewpoint,
  type Who,
} from '../combatant';
import type { Target } from '../content';
import type { Step } from '../engine';
import type { Cause, Dice } from '../foundation';

/** Where a list of effects comes from. */
export interface EffectSource extends Viewpoint {
  readonly cause: Cause;
  /** Left out, the owner's. */
  readonly dice?: Dice;
  /** For a skill, all that it is aimed at. `other` is the first of them. */
  readonly others?: readonly Who[] | undefined;
  /** For a skill, where the hits of its `attack` effects are recorded. */
  readonly hitResults?: HitResult[];
  /** For an `allyTaking` trigger, takes the hit. */
  readonly redirect?: () => void;
}

/** All whom a target could be, though they may be gone. */
export function namedBy(step: Step, target: Target, source: EffectSource): readonly Who[] {
  const { self } = source;
  const other = otherOf(step, source);
  const others = source.others ?? (other === undefined ? [] : [other]);
  switch (target) {
    case 'hero':
      return [HERO];
    case 'self':
      return [self];
    case 'other':
      return others;
    case 'monster':
      if (self !== HERO) return [self];
      return other === HERO ? standingFoes(step).slice(0, 1) : others;
    case 'enemies':
    case 'randomEnemy':
      return enemiesOf(step, self);
    case 'behind':
      return enemiesOf(step, self)
        .filter((enemy) => other !== undefined && enemy > other)
        .slice(0, 1);
    case 'allies':
      return alliesOf(step, self);
    case 'summoned':
      return standingFoes(step).filter((foe) => {
        const { summonedBy } = foeOf(step, foe);
        return summonedBy === self || (self === HERO && summonedBy !== null);
      });
  }
}
