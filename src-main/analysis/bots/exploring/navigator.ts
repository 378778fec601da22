import type { MapLink, RoomSign } from '../../../../src-shared/views/floor-map';
import type { RoomType } from '../../../../src-shared/vocabulary';
import { sum } from '../../../core/foundation';
import type { GlancedRoom, GlancedWay } from '../../../presentation/glance';
import { testDoor } from '../doubting/calls';
import { type Odds, reckonOdds } from '../doubting/odds';
import { FIGHT_COST, healthWorth, type Outlook } from '../worth/prices';
import { restWorth } from './features';
import { planRoute, type Route } from './route';
import type { Pause } from './pause';
import { Wanderer } from './wanderer';

/** How a bot picks a door. The last two ignore what a door says, and know only where the stairs are. */
export type Wayfinding = 'byEvidence' | 'bySign' | 'byDistance' | 'firstDoor';

const DREAD_PER_ROOM = 2;
const COST_OF_THE_UNKNOWN = 2;
export const TREASURE_WORTH = 7;
export const EVENT_WORTH = 5;

function costOf({ type, danger }: Pick<RoomSign, 'type' | 'danger'>, outlook: Outlook): number {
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

/** Of a room that turns out to be of a type, whatever its sign says. */
function costAs(type: RoomType, sign: RoomSign, outlook: Outlook): number {
  return costOf(type === sign.type ? sign : { type, danger: 'medium' }, outlook);
}

function expectedCost(odds: Odds, sign: RoomSign, outlook: Outlook): number {
  return sum([...odds].map(([type, chance]) => chance * costAs(type, sign, outlook)));
}

/** Finds the way through one floor. */
export class Navigator {
  private readonly entered = new Set<string>();
  /** Rooms that an open door has been seen to lead to, and that have not been entered. */
  private readonly inReach = new Set<string>();
  /** Dread can hide a sign, but not the memory of it. */
  private readonly signsSeen = new Map<string, RoomSign>();
  /** Doors that were seen to kill, each as `from>to`. */
  private readonly shunned = new Set<string>();
  private readonly wanderer = new Wanderer();

  constructor(private readonly wayfinding: Wayfinding) {}

  /** Must be told of every room that the hero stands in. */
  noteRoom(roomId: string): void {
    this.entered.add(roomId);
    this.inReach.delete(roomId);
  }

  nextStep(pause: Pause): Route | undefined {
    const { view, outlook } = pause;
    const odds = this.wayfinding === 'byEvidence' ? reckonOdds(view) : new Map<string, Odds>();
    const ways = this.safeWays(view);
    const here = view.room?.id ?? '';
    this.wanderer.note(view, here, ways);
    const route = this.plan(pause, ways, odds);
    if (!route) {
      const command = this.wanderer.nextStep(view, here);
      return command && { command, openings: 1, margin: Infinity };
    }
    if (route.command.type !== 'move') return route;

    const doorId = route.command.roomId;
    const doubted = odds.get(doorId);
    const sign = doubted && doubted.size > 1 && view.floor().rooms.find(({ id }) => id === doorId)?.sign;
    if (!sign) return route;
    const elsewhere = expectedCost(doubted, sign, outlook) + route.margin;
    const regretOf = (type: RoomType): number => Math.max(0, costAs(type, sign, outlook) - elsewhere);
    return { ...route, command: testDoor(pause, { doorId, odds: doubted, regretOf }) ?? route.command };
  }

  private safeWays(view: Pause['view']): GlancedWay[] {
    const all = view.ways();
    const safe = all.filter(({ command }) => !view.isDeadly(command));
    for (const { roomId } of all) {
      if (!safe.some((way) => way.roomId === roomId)) this.shunned.add([view.room?.id, roomId].join('>'));
    }
    return safe;
  }

  private plan(
    { view, outlook }: Pause,
    ways: readonly GlancedWay[],
    odds: ReadonlyMap<string, Odds>,
  ): Route | undefined {
    const doors = ways.flatMap(({ command, roomId }) =>
      command.type === 'move' && roomId !== null ? command : [],
    );
    const newDoors = doors.filter(({ roomId }) => !this.entered.has(roomId));
    for (const { roomId } of newDoors) this.inReach.add(roomId);
    const [first] = newDoors;
    if (first && (this.wayfinding === 'firstDoor' || this.inReach.size === 1))
      return { command: first, openings: 1, margin: Infinity };

    const map = view.floor();
    const isSure = ({ from, to, byChance }: MapLink): boolean =>
      !byChance && !this.shunned.has(`${from}>${to}`) && !this.shunned.has(`${to}>${from}`);
    const turnsBack = outlook.content.tuning.dungeon.backtracking.turnCost;
    return planRoute(
      { rooms: map.rooms.map((room) => this.remembered(room)), links: map.links.filter(isSure) },
      [...doors, ...view.legal('backtrack')],
      {
        entering: (room) => this.costOfEntering(room, odds.get(room.id), outlook),
        backtracking: turnsBack * outlook.dreadPerTurn * outlook.dreadPrice,
      },
    );
  }

  private remembered(room: GlancedRoom): GlancedRoom {
    if (room.sign.type !== 'hidden' && room.sign.type !== 'unknown') this.signsSeen.set(room.id, room.sign);
    return { ...room, sign: this.signsSeen.get(room.id) ?? room.sign };
  }

  private costOfEntering({ sign, state }: GlancedRoom, odds: Odds | undefined, outlook: Outlook): number {
    // A room that has been entered and is not cleared has been fled, and is worth twice the detour.
    if (state === 'entered') return 2 * costOf(sign, outlook);
    const step = DREAD_PER_ROOM * outlook.dreadPrice;
    if (odds) return step + expectedCost(odds, sign, outlook);
    return step + (this.wayfinding === 'byDistance' ? COST_OF_THE_UNKNOWN : costOf(sign, outlook));
  }
}
