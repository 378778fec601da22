import type { MapRoom, RoomSign } from '../../../../src-shared/views/floor-map';
import { dreadPerTurn, originOf } from '../../../core/run/origin';
import type { Briefing } from '../bot';
import { ofType } from '../options';
import { FIGHT_COST, healthWorth, type Outlook } from '../worth';
import { planRoute, type Route } from './route';
import type { Situation } from './situation';

/** How a bot picks a door. All but `byPreview` ignore what a door says, and know only where the stairs are. */
export type Wayfinding = 'byPreview' | 'byDistance' | 'firstDoor';

const DREAD_PER_ROOM = 2;
const COST_OF_THE_UNKNOWN = 2;
const TREASURE_WORTH = 7;
const EVENT_WORTH = 5;
const REST_HEALING = 15;

function costOf({ type, danger }: RoomSign, outlook: Outlook): number {
  switch (type) {
    case 'combat':
      return -healthWorth(danger === 'high' ? -2 * FIGHT_COST : -FIGHT_COST, outlook);
    case 'treasure':
      return -TREASURE_WORTH;
    case 'event':
      return -EVENT_WORTH;
    case 'rest':
      return -Math.max(healthWorth(REST_HEALING, outlook), REST_HEALING * outlook.dreadPrice);
    case 'hidden':
    case 'unknown':
      return COST_OF_THE_UNKNOWN;
    default:
      return 0;
  }
}

export function createNavigator(
  briefing: Briefing,
  wayfinding: Wayfinding,
): (situation: Situation) => Route | undefined {
  const { content } = briefing;
  const turnsBack =
    content.tuning.dungeon.backtracking.turnCost * dreadPerTurn(originOf(briefing, content), content);
  // Dread can hide a sign, but not the memory of it.
  const signsSeen = new Map<string, RoomSign>();

  function remembered(room: MapRoom): MapRoom {
    if (room.sign.type !== 'hidden' && room.sign.type !== 'unknown') signsSeen.set(room.id, room.sign);
    return { ...room, sign: signsSeen.get(room.id) ?? room.sign };
  }

  return ({ view: { map }, outlook, options }) => {
    if (map.kind !== 'floor') return undefined;
    const rooms = map.rooms.map(remembered);
    if (wayfinding === 'firstDoor') {
      const isNew = (roomId: string): boolean =>
        rooms.some(({ id, state }) => id === roomId && state === 'unexplored');
      const door = ofType(options, 'move').find(({ command }) => isNew(command.roomId));
      if (door) return { command: door.command, openings: 1 };
    }

    const entering = ({ sign, state }: MapRoom): number => {
      const isKnown = wayfinding === 'byPreview' || state === 'entered';
      // A room that has been entered and is not cleared has been fled.
      const known = costOf(sign, outlook) * (state === 'entered' ? 2 : 1);
      return DREAD_PER_ROOM * outlook.dreadPrice + (isKnown ? known : COST_OF_THE_UNKNOWN);
    };
    return planRoute({ ...map, rooms }, { entering, backtracking: turnsBack * outlook.dreadPrice });
  };
}
