import type { ContentRegistry } from '../content/registry';
import { clamp } from '../foundation';
import { type Hero, modifierOf } from '../items';
import type { FightAction } from './fight';

export function maxStamina(hero: Hero, content: ContentRegistry): number {
  return Math.max(1, content.tuning.combat.stamina.max + modifierOf(hero, 'maxStamina', content));
}

export function startingStamina(hero: Hero, content: ContentRegistry): number {
  const stamina = content.tuning.combat.stamina.start + modifierOf(hero, 'startingStamina', content);
  return clamp(stamina, 0, maxStamina(hero, content));
}

export function staminaCost(hero: Hero, action: FightAction, content: ContentRegistry): number {
  if (action === 'strike' || action === 'guard') return 0;
  const cost = action === 'heavy' ? 'heavyCost' : 'dodgeCost';
  return Math.max(0, content.tuning.combat.stamina[cost] + modifierOf(hero, cost, content));
}
