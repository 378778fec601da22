import type { Cue } from '../../src-shared/views/run';
import { HERO } from '../core/combatant';
import type { GameEvent } from '../core/foundation';

function cueFor(event: GameEvent): Cue | null {
  switch (event.type) {
    case 'HEALTH_CHANGED':
      return { kind: event.amount < 0 ? 'heroHit' : 'heroHealed', amount: Math.abs(event.amount) };
    case 'FOE_HIT':
      return { kind: event.how === 'pierce' ? 'foeHitHard' : 'foeHit', amount: event.amount, foe: event.foe };
    case 'DREAD_CHANGED':
      return { kind: 'dread', amount: event.amount };
    case 'GOLD_CHANGED':
      return { kind: 'gold', amount: event.amount };
    case 'WALKED':
      return { kind: 'walked', direction: event.direction };
    case 'HIT_AVOIDED':
      return event.who === HERO ? { kind: 'dodged' } : null;
    case 'COMBAT_STARTED':
      return { kind: 'fightBegan' };
    case 'FOE_FELL':
      return { kind: 'foeFell', foe: event.foe };
    case 'CHEST_HANDLED':
      if (event.how === 'opened') return { kind: 'chestOpened' };
      return event.how === 'trapSprung' ? { kind: 'trapSprung' } : null;
    case 'ITEM_MOVED':
      return event.how === 'gained' ? { kind: 'itemGained' } : null;
    case 'FLOOR_DESCENDED':
      return { kind: 'descended' };
    default:
      return null;
  }
}

export function presentCues(events: readonly GameEvent[]): Cue[] {
  return events.map(cueFor).filter((cue) => cue !== null);
}
