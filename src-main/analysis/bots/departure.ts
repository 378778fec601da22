import { floorCountOf } from '../../core/dungeon';
import type { Decision } from '../../presentation';
import type { Briefing } from './bot';

export function lastFloorOf({ content, dungeonId, leaveAt = Infinity }: Briefing): number {
  return Math.min(leaveAt, floorCountOf(content.get('dungeon', dungeonId)));
}

/** Whether a way out that is on offer is the one that the bot was sent to take. */
export function isTimeToLeave({ floor, map }: Decision, briefing: Briefing): boolean {
  if (floor < lastFloorOf(briefing)) return false;
  if (floor === briefing.leaveAt || map.kind !== 'floor') return true;
  return !map.rooms.some(({ state, sign }) =>
    state === 'here' ? sign.type === 'threshold' : state === 'unexplored' && sign.type === 'stairwell',
  );
}
