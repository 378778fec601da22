import type { ContentRegistry, Effect, Target } from '../../core/content';
import { type Amount, sum, toRange } from '../../core/foundation';

function isOnHero({ target }: { readonly target: Target }): boolean {
  return target === 'hero' || target === 'self';
}

/** A formula's sign is guessed from how it is written. */
function isLoss(amount: Amount | string): boolean {
  return typeof amount === 'string' ? amount.trimStart().startsWith('-') : sum(toRange(amount)) < 0;
}

/** Whether, on the whole, the hero would rather that one of their own effects did not happen. */
export function isCost(effect: Effect, content: ContentRegistry): boolean {
  switch (effect.type) {
    case 'health':
    case 'stamina':
      return isLoss(effect.amount) === isOnHero(effect);
    case 'gold':
    case 'score':
      return isLoss(effect.amount);
    case 'dread':
      return !isLoss(effect.amount);
    case 'status':
      return (content.get('status', effect.status).harmful !== isLoss(effect.stacks)) === isOnHero(effect);
    case 'cure':
      return !isOnHero(effect);
    case 'attack':
      return isOnHero(effect);
    case 'blessing':
      return content.get('blessing', effect.blessing).curse;
    default:
      return ['takeItem', 'fight', 'summon', 'phantom'].includes(effect.type);
  }
}
