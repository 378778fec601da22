import { maxHealthOf } from '../../../core/combatant';
import type { Situation } from '../../../core/engine';
import { PlanningLuck, type Rolls } from './even-luck';
import { type Position, staged } from './position';
import { playTurn, withIntents } from './turn';

const IDLE_TURNS = 3;

/** What a lone foe loses in a few turns in which the hero only waits. It is how a search prices a poison or a snare. */
export function healthLostIdly(backdrop: Situation, position: Position, rolls: Rolls): number {
  const luck = new PlanningLuck(rolls, { index: 1, count: 3 });
  const most = maxHealthOf(staged(backdrop, position, []), 1);
  let now: Situation | null = withIntents(staged(backdrop, position, [most]), luck);
  let health = most;
  for (let turn = 0; now && turn < IDLE_TURNS; turn++) {
    const played = playTurn(now, { type: 'wait' }, luck);
    [now, health] = [played.after, played.healths[0] ?? 0];
  }
  return most - health;
}
