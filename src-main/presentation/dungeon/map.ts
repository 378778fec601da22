import type { Command } from '../../../src-shared/commands';
import type { FloorMap, MapRoom, RoomSign } from '../../../src-shared/views/floor-map';
import {
  backtrackTargets,
  barrierOf,
  currentFloorOf,
  currentRoomOf,
  livingMonsterOf,
  type RoomInstanceState,
} from '../../core/dungeon';
import { featureInSight, itemsInSight } from '../../core/run/dungeon/light';
import { dungeonOf, passesOf } from '../../core/run/dungeon/whereabouts';
import { isSpent } from '../../core/run/features';
import { moveWarning } from '../choices/risks';
import type { Telling } from '../telling';
import { dreadText, sentences } from '../wording';
import { backtrackCost, dreadToEnter } from './doors';
import { isEntered, linksOf } from './links';
import { roomName } from './prose';
import { signOf } from './signs';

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

/** What a click on each room does: go back to it, or go through the door to it. */
function commandsByRoom({ run, content }: Telling): ReadonlyMap<string, Command> {
  const commands = new Map<string, Command>();
  if (run.encounter) return commands;
  const dungeon = dungeonOf(run);
  const passes = passesOf(run);
  const here = currentRoomOf(dungeon);
  for (const door of here.connections) {
    if (!barrierOf(here, door, passes))
      commands.set(door.targetRoomId, { type: 'move', roomId: door.targetRoomId });
  }
  for (const roomId of backtrackTargets(dungeon, passes, content.tuning.dungeon.backtracking)) {
    commands.set(roomId, { type: 'backtrack', roomId });
  }
  return commands;
}

function describeTrip(
  telling: Telling,
  { state, sign, command }: Omit<MapRoom, 'description'>,
): string | null {
  if (state === 'here') return 'You are here';
  if (command?.type === 'backtrack') {
    const { text, dread } = backtrackCost(telling);
    return sentences(`Go back: ${text}`, moveWarning(telling.run, dread));
  }
  if (!command || state !== 'unexplored') return null;
  const dread = dreadToEnter(telling, sign);
  return sentences(dreadText(dread), moveWarning(telling.run, dread));
}

export function presentMap(telling: Telling): FloorMap {
  const dungeon = dungeonOf(telling.run);
  const floor = currentFloorOf(dungeon);
  const commands = commandsByRoom(telling);
  const rooms = Object.values(floor.rooms).map((room): MapRoom => {
    const isHere = room.id === dungeon.currentRoomId;
    const facts = {
      id: room.id,
      ...room.cell,
      state: isHere ? ('here' as const) : room.state,
      sign: signOf(telling, room),
      waiting: !isHere && hasSomethingWaiting(telling, room),
      command: commands.get(room.id) ?? null,
    };
    const what = isEntered(room)
      ? `${roomName(telling, room)}: ${facts.sign.label}`
      : describeSign(facts.sign);
    return {
      ...facts,
      description: sentences(what, facts.waiting && 'Something waits there', describeTrip(telling, facts)),
    };
  });
  return { kind: 'floor', rooms, links: linksOf(floor, passesOf(telling.run), isEntered) };
}
