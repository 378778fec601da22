import type { Command } from '../../../src-shared/commands';
import type { FloorMap, MapRoom, RoomSign } from '../../../src-shared/views/floor-map';
import {
  backtrackRoutes,
  barrierOf,
  currentFloorOf,
  currentRoomOf,
  livingMonsterOf,
  type RoomInstanceState,
  roomOn,
} from '../../core/dungeon';
import { featureInSight, itemsInSight } from '../../core/run/dungeon/light';
import { dungeonOf, passesOf } from '../../core/run/dungeon/whereabouts';
import { isSpent } from '../../core/run/features';
import type { Telling } from '../telling';
import { dreadText, sentences } from '../wording';
import { backtrackCost, dreadToEnter } from './doors';
import { isEntered, linksOf } from './links';
import { roomName } from './prose';
import { signOf } from './signs';
import { tripWarning } from './trip-warning';

export function describeSign({ type, label, danger }: RoomSign): string {
  if (type === 'unknown') return 'Not yet seen';
  return type === 'hidden' ? `${label} Dread hides it` : sentences(label, danger && `Danger: ${danger}`);
}

function hasSomethingWaiting({ run, content }: Telling, room: RoomInstanceState): boolean {
  if (!isEntered(room)) return false;
  if (livingMonsterOf(room)) return true;
  const feature = featureInSight(run, room, content);
  return itemsInSight(run, room, content).length > 0 || (feature !== null && !isSpent(feature));
}

/** A click on a room: going back to it, or through the door to it. */
interface Way {
  readonly command: Extract<Command, { type: 'move' | 'backtrack' }>;
  readonly via: readonly RoomInstanceState[];
}

function waysByRoom({ run, content }: Telling): ReadonlyMap<string, Way> {
  const ways = new Map<string, Way>();
  if (run.encounter) return ways;
  const dungeon = dungeonOf(run);
  const passes = passesOf(run);
  const here = currentRoomOf(dungeon);
  for (const door of here.connections) {
    const roomId = door.targetRoomId;
    if (!barrierOf(here, door, passes)) ways.set(roomId, { command: { type: 'move', roomId }, via: [here] });
  }
  // Nearer rooms come first, so the way to the room before is already known.
  for (const [roomId, fromId] of backtrackRoutes(dungeon, passes, content.tuning.dungeon.backtracking)) {
    const via = [...(ways.get(fromId)?.via ?? []), roomOn(currentFloorOf(dungeon), fromId)];
    ways.set(roomId, { command: { type: 'backtrack', roomId }, via });
  }
  return ways;
}

function costOf(
  telling: Telling,
  { command }: Way,
  room: RoomInstanceState,
  sign: RoomSign,
): { readonly dread: number; readonly text: string | null } {
  if (command.type === 'backtrack') {
    const { text, dread } = backtrackCost(telling);
    return { dread, text: `Go back: ${text}` };
  }
  const dread = isEntered(room) ? 0 : dreadToEnter(telling, sign);
  return { dread, text: dreadText(dread) };
}

export function presentMap(telling: Telling): FloorMap {
  const dungeon = dungeonOf(telling.run);
  const floor = currentFloorOf(dungeon);
  const ways = waysByRoom(telling);
  const rooms = Object.values(floor.rooms).map((room): MapRoom => {
    const isHere = room.id === dungeon.currentRoomId;
    const sign = signOf(telling, room);
    const waiting = !isHere && hasSomethingWaiting(telling, room);
    const way = ways.get(room.id);
    const cost = way && costOf(telling, way, room, sign);
    const warning =
      way && cost ? tripWarning(telling, { via: way.via, target: room, sign, dread: cost.dread }) : null;
    const what = isEntered(room) ? `${roomName(telling, room)}: ${sign.label}` : describeSign(sign);
    return {
      id: room.id,
      ...room.cell,
      state: isHere ? 'here' : room.state,
      sign,
      waiting,
      description: sentences(
        what,
        waiting && 'Something waits there',
        isHere ? 'You are here' : cost?.text,
        warning,
      ),
      warning,
      command: way?.command ?? null,
    };
  });
  return { kind: 'floor', rooms, links: linksOf(floor, passesOf(telling.run), isEntered) };
}
