import type { RoomSign } from '../../../src-shared/views/floor-map';
import { HERO, maxHealthOf } from '../../core/combatant';
import { type ContentRegistry, floorCountOf } from '../../core/content';
import { carriedItems } from '../../core/hero';
import { floorAtDanger } from '../../core/places/wilds';
import type { Glance, GlancedRoom } from '../../presentation/glance';
import type { Briefing } from './bot';

/** The rooms in which a floor ends. */
export const WAYS_ON: readonly RoomSign['type'][] = ['stairwell', 'boss'];

/** The Wilds have no end, so an outing turns home from land as dangerous as this floor. */
const LAST_FLOOR_OF_OUTING = 3;
/** Or after this many leagues, in Wilds whose danger never comes to that. */
const MOST_LEAGUES = 30;
/** An errand is given up below this share of health. */
const FIT_TO_SEEK = 0.35;

/** In the Wilds, the floor that the most dangerous land counts as. */
export function deepestFloorOf(dungeonId: string, content: ContentRegistry): number {
  const dungeon = content.find('dungeon', dungeonId);
  if (dungeon) return floorCountOf(dungeon);
  const wilds = content.get('wilds', dungeonId);
  return floorAtDanger(wilds.maxDepth, wilds);
}

export function lastFloorOf({ content, dungeonId, leaveAt }: Omit<Briefing, 'rng'>): number {
  const usual = content.find('dungeon', dungeonId) ? Infinity : LAST_FLOOR_OF_OUTING;
  return Math.min(leaveAt ?? usual, deepestFloorOf(dungeonId, content));
}

function isErrandOver({ shown }: Glance, itemId: string): boolean {
  const { hero } = shown.run;
  const hasIt = [...carriedItems(hero), ...hero.keys].some(({ templateId }) => templateId === itemId);
  return hasIt || hero.health < maxHealthOf(shown, HERO) * FIT_TO_SEEK;
}

/** Whether a way out that is on offer is the one that the bot was sent to take. */
export function isTimeToLeave(view: Glance, briefing: Briefing): boolean {
  const { floor, tally } = view.shown.run;
  if (!view.room && briefing.seeks && isErrandOver(view, briefing.seeks)) return true;
  if (!view.room) return floor >= lastFloorOf(briefing) || tally.route.length > MOST_LEAGUES;
  if (floor < lastFloorOf(briefing)) return false;
  if (floor === briefing.leaveAt || view.room.type === 'boss') return true;
  const leadsFurther = ({ state, sign }: GlancedRoom): boolean =>
    state === 'unexplored' && WAYS_ON.includes(sign.type);
  return view.room.type !== 'threshold' && !view.floor().rooms.some(leadsFurther);
}
