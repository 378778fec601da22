import type { MapRoom, RoomSign } from '../../../src-shared/views/floor-map';
import { floorCountOf } from '../../core/content';
import type { Glance } from '../../presentation/glance';
import type { Briefing } from './bot';

/** The rooms in which a floor ends. */
export const WAYS_ON: readonly RoomSign['type'][] = ['stairwell', 'boss'];

export function lastFloorOf({ content, dungeonId, leaveAt = Infinity }: Briefing): number {
  return Math.min(leaveAt, floorCountOf(content.get('dungeon', dungeonId)));
}

/** Whether a way out that is on offer is the one that the bot was sent to take. */
export function isTimeToLeave(view: Glance, briefing: Briefing): boolean {
  if (view.floor < lastFloorOf(briefing)) return false;
  if (view.floor === briefing.leaveAt || view.roomType === 'boss') return true;
  const leadsFurther = ({ state, sign }: MapRoom): boolean =>
    state === 'unexplored' && WAYS_ON.includes(sign.type);
  return view.roomType !== 'threshold' && !view.map().rooms.some(leadsFurther);
}
