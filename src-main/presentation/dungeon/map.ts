import type { Command } from '../../../src-shared/commands';
import type { FloorMap, MapRoom, RoomSign } from '../../../src-shared/views/floor-map';
import { commaList, t } from '../../../src-shared/words';
import { type Forecast, offersOf } from '../../core/engine';
import { isSpent } from '../../core/features';
import {
  backtrackRoutes,
  currentFloorOf,
  currentRoomOf,
  dungeonOf,
  featureInSight,
  itemsInSight,
  livingMonsterOf,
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
import { tripWarning } from './trip-warning';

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
interface Way {
  readonly command: Extract<Command, { type: 'move' | 'backtrack' }>;
  readonly via: readonly RoomInstanceState[];
  readonly outlook: Forecast;
}

function waysByRoom(context: ViewContext): ReadonlyMap<string, Way> {
  const ways = new Map<string, Way>();
  const dungeon = dungeonOf(context.run);
  for (const { command, refusal } of offersOf(context, 'move')) {
    if (!refusal)
      ways.set(command.roomId, {
        command,
        via: [currentRoomOf(dungeon)],
        outlook: forecastOf(context, command),
      });
  }
  if (context.run.encounter) return ways;

  // Going back costs the same however far it is, so all the rooms with no monster in them share one forecast.
  let shared: Forecast | undefined;
  // Nearer rooms come first, so the way to the room before is already known.
  for (const [roomId, fromId] of backtrackRoutes(
    dungeon,
    passesOf(context),
    context.content.tuning.dungeon.backtracking,
  )) {
    const floor = currentFloorOf(dungeon);
    const command = { type: 'backtrack', roomId } as const;
    const outlook = livingMonsterOf(roomOn(floor, roomId))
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
  const rooms = Object.values(floor.rooms).map((room): MapRoom => {
    const isHere = room.id === dungeon.currentRoomId;
    const sign = signOf(context, room);
    const waiting = !isHere && hasSomethingWaiting(context, room);
    const way = ways.get(room.id);
    const warning = way ? tripWarning(context, { ...way, target: room, sign }) : null;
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
  return { kind: 'floor', rooms, links: linksOf(floor, passesOf(context), isEntered) };
}
