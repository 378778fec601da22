import type { RoomSign } from '../../../../src-shared/views/floor-map';
import type { GlancedRoom } from '../../../presentation/glance';
import { FIGHT_COST, healthWorth, type Outlook } from '../worth/prices';
import { restWorth } from './features';
import { planRoute, type Route } from './route';
import type { Pause } from './pause';

/** How a bot picks a door. All but `byPreview` ignore what a door says, and know only where the stairs are. */
export type Wayfinding = 'byPreview' | 'byDistance' | 'firstDoor';

const DREAD_PER_ROOM = 2;
const COST_OF_THE_UNKNOWN = 2;
export const TREASURE_WORTH = 7;
export const EVENT_WORTH = 5;

function costOf({ type, danger }: RoomSign, outlook: Outlook): number {
  switch (type) {
    case 'combat':
      return -healthWorth(danger === 'high' ? -2 * FIGHT_COST : -FIGHT_COST, outlook);
    case 'treasure':
      return -TREASURE_WORTH;
    case 'event':
      return -EVENT_WORTH;
    case 'rest':
      return -Math.max(restWorth('heal', outlook), restWorth('calm', outlook));
    case 'hidden':
    case 'unknown':
      return COST_OF_THE_UNKNOWN;
    default:
      return 0;
  }
}

/** Finds the way through one floor. */
export class Navigator {
  private readonly entered = new Set<string>();
  /** Rooms that an open door has been seen to lead to, and that have not been entered. */
  private readonly inReach = new Set<string>();
  /** Dread can hide a sign, but not the memory of it. */
  private readonly signsSeen = new Map<string, RoomSign>();

  constructor(private readonly wayfinding: Wayfinding) {}

  /** Must be told of every room that the hero stands in. */
  noteRoom(roomId: string): void {
    this.entered.add(roomId);
    this.inReach.delete(roomId);
  }

  nextStep({ view, outlook }: Pause): Route | undefined {
    const newDoors = view.legal('move').filter(({ roomId }) => !this.entered.has(roomId));
    for (const { roomId } of newDoors) this.inReach.add(roomId);
    const [first] = newDoors;
    if (first && (this.wayfinding === 'firstDoor' || this.inReach.size === 1))
      return { command: first, openings: 1 };

    const map = view.floor();
    const turnsBack = outlook.content.tuning.dungeon.backtracking.turnCost;
    return planRoute(
      { ...map, rooms: map.rooms.map((room) => this.remembered(room)) },
      [...view.legal('move'), ...view.legal('backtrack')],
      {
        entering: (room) => this.costOfEntering(room, outlook),
        backtracking: turnsBack * outlook.dreadPerTurn * outlook.dreadPrice,
      },
    );
  }

  private remembered(room: GlancedRoom): GlancedRoom {
    if (room.sign.type !== 'hidden' && room.sign.type !== 'unknown') this.signsSeen.set(room.id, room.sign);
    return { ...room, sign: this.signsSeen.get(room.id) ?? room.sign };
  }

  private costOfEntering({ sign, state }: GlancedRoom, outlook: Outlook): number {
    // A room that has been entered and is not cleared has been fled, and is worth twice the detour.
    if (state === 'entered') return 2 * costOf(sign, outlook);
    const expected = this.wayfinding === 'byPreview' ? costOf(sign, outlook) : COST_OF_THE_UNKNOWN;
    return expected + DREAD_PER_ROOM * outlook.dreadPrice;
  }
}
