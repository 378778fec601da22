import type { ContentRegistry } from '../content/registry';
import { clamp } from '../foundation';
import { type Hero, modifierOf } from '../items';
import type { Fight } from './fight';

/** Null where the monster cannot be fled at all. */
export function fleeChance(hero: Hero, fight: Fight, content: ContentRegistry): number | null {
  if (fight.lairId === null || fight.rank === 'boss' || fight.rank === 'watcher') return null;
  const { flee } = content.tuning.combat;
  const slowness = content.get('monster', fight.monsterId).speed === 'slow' ? flee.slowBonus : 0;
  return clamp(flee[fight.rank] + slowness + modifierOf(hero, 'fleeChance', content), 0, 1);
}

export function woundsLeft(fight: Fight, content: ContentRegistry): number {
  return Math.floor((fight.maxHealth - fight.health) * (1 - content.tuning.combat.flee.woundsHealed));
}
