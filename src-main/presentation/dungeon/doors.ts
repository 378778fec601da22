import type { Option } from '../../../src-shared/views/parts';
import type { Door } from '../../../src-shared/views/scene';
import { packText, t } from '../../../src-shared/words';
import { refuse } from '../../core/foundation';
import {
  type Barrier,
  currentFloorOf,
  currentRoomOf,
  doorsOf,
  dungeonOf,
  dungeonPlaceOf,
  livingMonsterOf,
  type NavigationOption,
  type RoomInstanceState,
  roomOn,
} from '../../core/places/dungeon';
import { emblem, monsterArt } from '../art';
import type { Face } from '../choices/button';
import { commandOption } from '../choices/prospect';
import type { ViewContext } from '../view-context';
import { capitalised, sentences, theName, turnsText, wayLabel } from '../wording';
import { hintBehind, roomName } from './prose';
import { describeDanger, signOf } from './signs';
import { tripWarning } from './trip-warning';

type DoorFace = Pick<Face, 'label' | 'detail' | 'art' | 'tone'>;

export function backtrackTime({ content }: ViewContext): string {
  return turnsText(content.tuning.dungeon.backtracking.turnCost);
}

function choiceIdOf(door: NavigationOption): string {
  return `door/${door.direction}/${door.roomId}`;
}

function faceOf(context: ViewContext, door: NavigationOption, target: RoomInstanceState): DoorFace {
  const resident = target.state === 'entered' ? livingMonsterOf(target) : null;
  const back = door.isBacktrack && backtrackTime(context);
  if (resident) {
    const monster = context.content.get('monster', resident.templateId);
    const detail = sentences(t('{foe} is still there', { foe: theName(monster.name) }), back);
    return {
      label: roomName(context, target),
      detail,
      art: monsterArt(monster),
      tone: 'danger',
    };
  }
  if (target.state !== 'unexplored') {
    const detail = sentences(roomName(context, target), back);
    return { label: t('go back'), detail, art: emblem('run'), tone: 'muted' };
  }
  const sign = signOf(context, target);
  const detail = sentences(hintBehind(context, target, sign), describeDanger(sign));
  return { label: sign.label, detail, art: sign.art ?? emblem('semi-closed-eye'), tone: sign.tone };
}

function explainBarrier({ run, content }: ViewContext, barrier: Barrier): string {
  if (barrier.text) return packText(barrier.text);
  if (barrier.kind === 'locked')
    return t('Locked. It needs {key}.', { key: theName(content.get('item', barrier.key).name) });
  if (barrier.kind === 'condition') return t('It is shut, for now.');
  const guard = barrier.kind === 'guarded' ? livingMonsterOf(currentRoomOf(dungeonOf(run))) : null;
  return guard
    ? capitalised(t('{foe} bars the way.', { foe: theName(content.get('monster', guard.templateId).name) }))
    : t('It is shut. Something elsewhere opens it.');
}

export function doorOptions(context: ViewContext): Option[] {
  const dungeon = dungeonOf(context.run);
  const floor = currentFloorOf(dungeon);
  const via = [currentRoomOf(dungeon)];
  return doorsOf(context).map((door) => {
    const target = roomOn(floor, door.roomId);
    const { label, ...face } = faceOf(context, door, target);
    const refusal = door.barrier && refuse('PATH_BLOCKED', explainBarrier(context, door.barrier));
    return commandOption(
      context,
      { type: 'move', roomId: door.roomId },
      { ...face, id: choiceIdOf(door), label: wayLabel(door.direction, label), refusal },
      (outlook) => ({
        warning: tripWarning(context, { via, target, sign: signOf(context, target), outlook }),
      }),
    );
  });
}

/** Every door but the one by which the room was first entered, which lies behind the viewer. */
export function archesOf(context: ViewContext): Door[] {
  const { dungeon, entries } = dungeonPlaceOf(context.run);
  const visitOf = (roomId: string): number => entries[roomId]?.visit ?? Infinity;
  const doors = doorsOf(context);
  const [behind] = doors
    .filter(({ roomId }) => visitOf(roomId) < visitOf(dungeon.currentRoomId))
    .sort((a, b) => visitOf(b.roomId) - visitOf(a.roomId));
  return doors
    .filter((door) => door !== behind)
    .map((door) => ({
      choiceId: choiceIdOf(door),
      direction: door.direction,
      sign: signOf(context, roomOn(currentFloorOf(dungeon), door.roomId)),
      shut: door.barrier !== null,
    }));
}
