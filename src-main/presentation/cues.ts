import type { Cue } from '../../src-shared/views/run';
import { HERO } from '../core/combatant';
import type { GameEvent } from '../core/foundation';

function cueFor(event: GameEvent): Cue | null {
  switch (event.type) {
    case 'HEALTH_CHANGED':
      return { kind: event.amount < 0 ? 'heroHit' : 'heroHealed', amount: Math.abs(event.amount) };
    case 'FOE_HIT':
      return { kind: event.how === 'pierce' ? 'foeHitHard' : 'foeHit', amount: event.amount, foe: event.foe };
    case 'FOE_ACTED':
      return event.how === 'used' ? { kind: 'foeActed', foe: event.foe } : null;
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
    case 'FOE_LIE_ENDED':
      return event.kind === 'phantom' ? { kind: 'foeVanished', foe: event.foe } : null;
    case 'CHEST_HANDLED':
      if (event.how === 'opened') return { kind: 'chestOpened' };
      return event.how === 'trapSprung' ? { kind: 'trapSprung' } : null;
    case 'ITEM_MOVED':
      return event.how === 'gained' ? { kind: 'itemGained' } : null;
    case 'DOOR_TESTED':
      return { kind: event.result === 'caught' ? 'shatter' : event.result };
    case 'FLOOR_DESCENDED':
      return { kind: 'descended' };
    default:
      return null;
  }
}

function verdictCue(event: GameEvent): Cue | null {
  if (event.type === 'FOE_PROVED_TRUE') return { kind: 'wrongCall' };
  return event.type === 'FOE_LIE_ENDED' && event.fate === 'caught' ? { kind: 'shatter' } : null;
}

/** The events that may be seen and heard. */
export function toldEvents(events: readonly GameEvent[]): GameEvent[] {
  const began = events.findLastIndex(({ type }) => type === 'COMBAT_STARTED');
  // What befalls a foe as the fight begins befalls it before it has a phantom, and would tell the two apart.
  return events.filter((event, index) => began < 0 || index < began || event.type !== 'FOE_HIT');
}

export function presentCues(events: readonly GameEvent[]): Cue[] {
  return toldEvents(events)
    .flatMap((event) => [cueFor(event), verdictCue(event)])
    .filter((cue) => cue !== null);
}
