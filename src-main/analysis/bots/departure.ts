import type { RoomSign } from '../../../src-shared/views/floor-map';
import { floorCountOf } from '../../core/content';
import type { Glance, GlancedRoom } from '../../presentation/glance';
import type { Briefing } from './bot';

/** The rooms in which a floor ends. */
export const WAYS_ON: readonly RoomSign['type'][] = ['stairwell', 'boss'];

/** The Wilds have no end, so an outing turns home from land as dangerous as this floor. */
export const LAST_FLOOR_OF_OUTING = 3;
/** Or after this many leagues, in Wilds whose danger never comes to that. */
const MOST_LEAGUES = 30;

export function lastFloorOf({ content, dungeonId, leaveAt }: Briefing): number {
  const dungeon = content.find('dungeon', dungeonId);
  return dungeon ? Math.min(leaveAt ?? Infinity, floorCountOf(dungeon)) : (leaveAt ?? LAST_FLOOR_OF_OUTING);
}

/** Whether a way out that is on offer is the one that the bot was sent to take. */
export function isTimeToLeave(view: Glance, briefing: Briefing): boolean {
  const { floor, tally } = view.shown.run;
  if (!view.room) return floor >= lastFloorOf(briefing) || tally.route.length > MOST_LEAGUES;
  if (floor < lastFloorOf(briefing)) return false;
  if (floor === briefing.leaveAt || view.room.type === 'boss') return true;
  const leadsFurther = ({ state, sign }: GlancedRoom): boolean =>
    state === 'unexplored' && WAYS_ON.includes(sign.type);
  return view.room.type !== 'threshold' && !view.floor().rooms.some(leadsFurther);
}
