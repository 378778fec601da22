import type { ContentRegistry } from '../core/content/registry';
import type { Effect } from '../core/content/schemas/effect';
import { sum, toRange } from '../core/foundation';

/** Whether, on the whole, the hero would rather that an effect did not happen. */
export function isCost(effect: Effect, content: ContentRegistry): boolean {
  switch (effect.type) {
    case 'health':
      return sum(toRange(effect.amount)) < 0 === (effect.target === 'hero');
    case 'stamina':
    case 'gold':
    case 'score':
      return sum(toRange(effect.amount)) < 0;
    case 'dread':
      return sum(toRange(effect.amount)) > 0;
    case 'status':
      return effect.target === 'hero';
    case 'cure':
      return effect.target === 'monster';
    case 'blessing':
      return content.get('blessing', effect.blessing).curse;
    case 'takeItem':
    case 'fight':
      return true;
    case 'giveItem':
    case 'loot':
    case 'reveal':
    case 'flag':
    case 'event':
      return false;
  }
}
