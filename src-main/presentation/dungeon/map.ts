import type { Command } from '../../../src-shared/commands';
import type { FloorMap, MapRoom, RoomSign } from '../../../src-shared/views/floor-map';
import { commaList, t } from '../../../src-shared/words';
import { type Forecast, refusalOf } from '../../core/engine';
import { isSpent } from '../../core/features';
import {
  backtrackRoutes,
  chartedRoomsOf,
  currentFloorOf,
  currentRoomOf,
  doorsOf,
  dungeonOf,
  featureInSight,
  itemsInSight,
  livingMonsterOf,
  moveThrough,
  passesOf,
  type RoomInstanceState,
  roomOn,
} from '../../core/places/dungeon';
import { forecastOf, heroFigures } from '../choices/prospect';
import { describeWitnesses } from '../doors';
import type { ViewContext } from '../view-context';
import { labelled, sentences } from '../wording';
import { backtrackTime } from './doors';
import { witnessesOf } from './evidence';
import { isEntered, linksOf } from './links';
import { roomName } from './prose';
import { describeDanger, signOf } from './signs';
import { type Trip, tripWarning } from './trip-warning';

export function describeSign(sign: RoomSign): string {
  const { type, label } = sign;
  if (type === 'unknown') return t('Not yet seen');
  return type === 'hidden'
    ? t('{mark} Dread hides it', { mark: label })
    : sentences(label, describeDanger(sign));
}

function hasSomethingWaiting({ run, content }: ViewContext, room: RoomInstanceState): boolean {
  if (!isEntered(room)) return false;
  if (livingMonsterOf(room)) return true;
  const feature = featureInSight(run, room, content);
  return itemsInSight(run, room, content).length > 0 || (feature !== null && !isSpent(feature));
}

/** A click on a room: going back to it, or through the door to it. */
interface Way extends Omit<Trip, 'targets'> {
  readonly command: Extract<Command, { type: 'move' | 'backtrack' }>;
}

function waysByRoom(context: ViewContext): ReadonlyMap<string, Way> {
  const ways = new Map<string, Way>();
  const dungeon = dungeonOf(context.run);
  const here = currentRoomOf(dungeon);
  for (const { roomId, connection: door } of doorsOf(context)) {
    const command = moveThrough(door);
    // Of several doors to a room, a click takes one that does nothing to the hero.
    const isTaken = ways.has(roomId) && !ways.get(roomId)?.door?.effects;
    if (door.chances || roomId === here.id || isTaken || refusalOf(context, command)) continue;
    ways.set(roomId, { command, via: [here], door, outlook: forecastOf(context, command) });
  }
  if (context.run.encounter) return ways;

  // Going back costs the same however far it is, so all the rooms that do nothing to the hero share one forecast.
  let shared: Forecast | undefined;
  // Nearer rooms come first, so the way to the room before is already known.
  for (const [roomId, fromId] of backtrackRoutes(
    dungeon,
    passesOf(context),
    context.content.tuning.dungeon.backtracking,
  )) {
    const floor = currentFloorOf(dungeon);
    const command = { type: 'backtrack', roomId } as const;
    const room = roomOn(floor, roomId);
    const outlook =
      room.actsOnEntry || livingMonsterOf(room)
        ? forecastOf(context, command)
        : (shared ??= forecastOf(context, command));
    ways.set(roomId, { command, via: [...(ways.get(fromId)?.via ?? []), roomOn(floor, fromId)], outlook });
  }
  return ways;
}

function describeCost(context: ViewContext, { command, outlook }: Way): string {
  const figures = heroFigures(outlook).map(({ text }) => text);
  return command.type === 'backtrack'
    ? t('Go back: {costs}', { costs: commaList([backtrackTime(context), ...figures]) })
    : commaList(figures);
}

export function presentMap(context: ViewContext): FloorMap {
  const dungeon = dungeonOf(context.run);
  const floor = currentFloorOf(dungeon);
  const ways = waysByRoom(context);
  const charted = chartedRoomsOf(context, floor);
  const rooms = charted.map((room): MapRoom => {
    const isHere = room.id === dungeon.currentRoomId;
    const sign = signOf(context, room);
    const waiting = !isHere && hasSomethingWaiting(context, room);
    const way = ways.get(room.id);
    const warning = way ? tripWarning(context, { ...way, targets: [room] }) : null;
    const what = isEntered(room) ? labelled(roomName(context, room), sign.label) : describeSign(sign);
    return {
      id: room.id,
      ...room.cell,
      state: isHere ? 'here' : room.state,
      sign,
      waiting,
      description: sentences(
        what,
        describeWitnesses(witnessesOf(context, room)),
        waiting && t('Something waits there'),
        isHere ? t('You are here') : way && describeCost(context, way),
        warning,
      ),
      warning,
      command: way?.command ?? null,
    };
  });
  const map: FloorMap = {
    kind: 'floor',
    rooms,
    links: linksOf(context.run.dungeonId, charted, passesOf(context), isEntered),
  };
  if (rooms.some(({ state }) => state === 'here')) return map;
  return { ...map, note: rooms.length > 0 ? t('You are off the map.') : t('You have no map of this place.') };
}
