import type { Situation } from '../engine';
import { clamp } from '../foundation';
import type { Who } from './roster';
import { statOf } from './scope';

export function maxHealthOf(situation: Situation, who: Who): number {
  return Math.max(1, statOf(situation, who, 'maxHealth'));
}

export function maxStaminaOf(situation: Situation, who: Who): number {
  return Math.max(1, statOf(situation, who, 'maxStamina'));
}

export function startingStaminaOf(situation: Situation, who: Who): number {
  return clamp(statOf(situation, who, 'startingStamina'), 0, maxStaminaOf(situation, who));
}
