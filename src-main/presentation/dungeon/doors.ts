import type { RoomSign } from '../../../src-shared/views/floor-map';
import type { Option } from '../../../src-shared/views/parts';
import type { Door } from '../../../src-shared/views/scene';
import {
  type Barrier,
  createNavigationManager,
  currentFloorOf,
  currentRoomOf,
  livingMonsterOf,
  type NavigationOption,
  type RoomInstanceState,
  roomOn,
} from '../../core/dungeon';
import { createEventBus } from '../../core/foundation';
import { originOf } from '../../core/run';
import { dreadToAdvance } from '../../core/run/advance';
import { dreadPerRoom } from '../../core/run/dungeon/travel';
import { dungeonOf, dungeonPlaceOf, passesOf } from '../../core/run/dungeon/whereabouts';
import { dreadPerTurn } from '../../core/run/origin';
import { refuse } from '../../core/run/refusal';
import { emblem, monsterArt } from '../art';
import { type Face, option } from '../choices/button';
import type { Telling } from '../telling';
import { capitalised, counted, dreadText, sentences, theName } from '../wording';
import { hintBehind, roomName } from './prose';
import { signOf } from './signs';
import { tripWarning } from './trip-warning';

type DoorFace = Pick<Face, 'label' | 'detail' | 'art' | 'tone'> & { readonly dread: number };

/** Only asked what the doors are, so nothing is ever emitted on it. */
const SILENT_BUS = createEventBus(() => 0);

function doorsOf({ run, content }: Telling): NavigationOption[] {
  const dungeon = dungeonOf(run);
  const navigation = createNavigationManager(SILENT_BUS, content.tuning.dungeon.backtracking);
  return navigation.getNavigationOptions(dungeon, dungeon.currentRoomId, passesOf(run));
}

function choiceIdOf(door: NavigationOption): string {
  return `door/${door.direction}/${door.roomId}`;
}

export function backtrackCost({ run, content }: Telling): { readonly dread: number; readonly text: string } {
  const { turnCost } = content.tuning.dungeon.backtracking;
  const dread = turnCost * dreadPerTurn(originOf(run, content), content);
  return { dread, text: [counted(turnCost, 'turn'), dreadText(dread)].filter(Boolean).join(', ') };
}

/** An elite's Dread counts where the sign promises one, truly or not. */
export function dreadToEnter({ run, content }: Telling, sign: RoomSign): number {
  const isElite = sign.type === 'combat' && sign.danger === 'high' && !sign.toTheDeath;
  const elite = isElite ? content.tuning.dread.elite : 0;
  return dreadToAdvance(run.hero, dreadPerRoom(dungeonOf(run), content), content) + elite;
}

function faceOf(telling: Telling, door: NavigationOption, target: RoomInstanceState): DoorFace {
  const resident = target.state === 'entered' ? livingMonsterOf(target) : null;
  const back = door.isBacktrack ? backtrackCost(telling) : { dread: 0, text: null };
  if (resident) {
    const monster = telling.content.get('monster', resident.templateId);
    const detail = sentences(`${theName(monster.name)} is still there`, back.text);
    return {
      label: roomName(telling, target),
      detail,
      art: monsterArt(monster),
      tone: 'danger',
      dread: back.dread,
    };
  }
  if (target.state !== 'unexplored') {
    const detail = sentences(roomName(telling, target), back.text);
    return { label: 'go back', detail, art: emblem('run'), tone: 'muted', dread: back.dread };
  }
  const sign = signOf(telling, target);
  const dread = dreadToEnter(telling, sign);
  const detail = sentences(
    hintBehind(telling, target, sign),
    sign.danger && `Danger: ${sign.danger}`,
    dreadText(dread),
  );
  return { label: sign.label, detail, art: sign.art ?? emblem('semi-closed-eye'), tone: sign.tone, dread };
}

function explainBarrier({ run, content }: Telling, barrier: Barrier): string {
  if (barrier.text) return barrier.text;
  if (barrier.kind === 'locked') return `Locked. It needs ${theName(content.get('item', barrier.key).name)}.`;
  const guard = barrier.kind === 'guarded' ? livingMonsterOf(currentRoomOf(dungeonOf(run))) : null;
  return guard
    ? capitalised(`${theName(content.get('monster', guard.templateId).name)} bars the way.`)
    : 'It is shut. Something elsewhere opens it.';
}

export function doorOptions(telling: Telling): Option[] {
  const dungeon = dungeonOf(telling.run);
  const floor = currentFloorOf(dungeon);
  const via = [currentRoomOf(dungeon)];
  return doorsOf(telling).map((door) => {
    const target = roomOn(floor, door.roomId);
    const face = faceOf(telling, door, target);
    return option(
      {
        ...face,
        id: choiceIdOf(door),
        label: `${capitalised(door.direction)} · ${face.label}`,
        warning: tripWarning(telling, { via, target, sign: signOf(telling, target), dread: face.dread }),
        refusal: door.barrier && refuse('PATH_BLOCKED', explainBarrier(telling, door.barrier)),
      },
      { type: 'move', roomId: door.roomId },
    );
  });
}

/** Every door but the one by which the room was first entered, which lies behind the viewer. */
export function archesOf(telling: Telling): Door[] {
  const { dungeon, entries } = dungeonPlaceOf(telling.run);
  const visitOf = (roomId: string): number => entries[roomId]?.visit ?? Infinity;
  const doors = doorsOf(telling);
  const [behind] = doors
    .filter(({ roomId }) => visitOf(roomId) < visitOf(dungeon.currentRoomId))
    .sort((a, b) => visitOf(b.roomId) - visitOf(a.roomId));
  return doors
    .filter((door) => door !== behind)
    .map((door) => ({
      choiceId: choiceIdOf(door),
      direction: door.direction,
      sign: signOf(telling, roomOn(currentFloorOf(dungeon), door.roomId)),
      shut: door.barrier !== null,
    }));
}
