import type { Option } from '../../../src-shared/views/parts';
import type { Door } from '../../../src-shared/views/scene';
import { packText, t } from '../../../src-shared/words';
import { refuse } from '../../core/foundation';
import {
  type Barrier,
  currentFloorOf,
  currentRoomOf,
  destinationsOf,
  doorsOf,
  dungeonOf,
  dungeonPlaceOf,
  findRoom,
  livingMonsterOf,
  moveThrough,
  type NavigationOption,
  type RoomInstanceState,
  roomOn,
} from '../../core/places/dungeon';
import { emblem, monsterArt } from '../art';
import type { Face } from '../choices/button';
import { commandOption, describeRest } from '../choices/prospect';
import { describeSettled, type DoorPresenter, evidenceOf, settledLabel } from '../doors';
import type { ViewContext } from '../view-context';
import { capitalised, sentences, theName, turnsText, wayLabel } from '../wording';
import { doorWordsOn, shownDoorOf, witnessesOf } from './evidence';
import { hintBehind, roomName } from './prose';
import { chanceSign, describeDanger, firstSign, signOf, trueSign } from './signs';
import { tripWarning } from './trip-warning';

type DoorFace = Pick<Face, 'label' | 'detail' | 'art' | 'tone' | 'evidence' | 'heard'>;

export function backtrackTime({ content }: ViewContext): string {
  return turnsText(content.tuning.dungeon.backtracking.turnCost);
}

function choiceIdOf({ direction, roomId, connection: { number } }: NavigationOption): string {
  return ['door', direction ?? 'way', roomId, ...(number === undefined ? [] : [number])].join('/');
}

function faceOf(context: ViewContext, door: NavigationOption, target: RoomInstanceState): DoorFace {
  if (door.connection.chances) {
    const { label, art, tone } = chanceSign();
    return { label, detail: t('It may lead to more than one place'), art, tone };
  }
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
  const shown = shownDoorOf(context, target);
  const hint = hintBehind(context, target, sign);
  // A hint goes with the sign, so where that is in doubt it is only quoted.
  const isClaim = hint !== undefined && sign.mark === null && shown !== null && shown.doubt !== 'none';
  const lead = isClaim ? t('“{hint}”', { hint }) : hint;
  return {
    label: sign.label,
    detail: sentences((shown && describeSettled(shown)) ?? lead, describeDanger(sign)),
    ...evidenceOf(witnessesOf(context, target)),
    art: sign.art ?? emblem('semi-closed-eye'),
    tone: sign.tone,
  };
}

function explainBarrier({ run, content }: ViewContext, barrier: Barrier): string {
  if (barrier.text) return packText(barrier.text, run.dungeonId);
  if (barrier.kind === 'locked')
    return t('Locked. It needs {key}.', { key: theName(content.get('item', barrier.key).name) });
  if (barrier.kind === 'condition') return t('It is shut, for now.');
  const guard = barrier.kind === 'guarded' ? livingMonsterOf(currentRoomOf(dungeonOf(run))) : null;
  return guard
    ? capitalised(t('{foe} bars the way.', { foe: theName(content.get('monster', guard.templateId).name) }))
    : t('It is shut. Something elsewhere opens it.');
}

function doorLabel({ run }: ViewContext, { label }: NavigationOption['connection']): string | undefined {
  return label && packText(label, run.dungeonId);
}

export function doorOptions(context: ViewContext): Option[] {
  const dungeon = dungeonOf(context.run);
  const floor = currentFloorOf(dungeon);
  const via = [currentRoomOf(dungeon)];
  return doorsOf(context).map((door) => {
    const target = roomOn(floor, door.roomId);
    const { connection } = door;
    const { label, ...face } = faceOf(context, door, target);
    const detail = sentences(face.detail, describeRest(context, connection.effects ?? []));
    const targets = destinationsOf(connection).map((id) => roomOn(floor, id));
    const refusal = door.barrier && refuse('PATH_BLOCKED', explainBarrier(context, door.barrier));
    return commandOption(
      context,
      moveThrough(connection),
      {
        ...face,
        id: choiceIdOf(door),
        label: wayLabel(door.direction, label, doorLabel(context, connection)),
        detail,
        refusal,
      },
      (outlook) => ({
        warning: tripWarning(context, { via, door: connection, targets, outlook }),
      }),
    );
  });
}

function archOf(context: ViewContext, door: NavigationOption): Door {
  const arch = { choiceId: choiceIdOf(door), direction: door.direction, shut: door.barrier !== null };
  if (door.connection.chances)
    return { ...arch, roomId: null, sign: chanceSign(), witnesses: null, settled: null };
  const room = roomOn(currentFloorOf(dungeonOf(context.run)), door.roomId);
  const shown = shownDoorOf(context, room);
  const label = shown && settledLabel(shown);
  return {
    ...arch,
    roomId: room.id,
    sign: signOf(context, room),
    witnesses: witnessesOf(context, room),
    settled: label ? { label, broken: shown.brokenSign && firstSign(context, room) } : null,
  };
}

/** Every door but the one by which the room was first entered, which lies behind the viewer. */
export function archesOf(context: ViewContext): Door[] {
  const { dungeon, entries } = dungeonPlaceOf(context.run);
  const visitOf = (roomId: string): number => entries[roomId]?.visit ?? Infinity;
  const doors = doorsOf(context);
  const [behind] = doors
    .filter(
      ({ roomId, connection }) => !connection.chances && visitOf(roomId) < visitOf(dungeon.currentRoomId),
    )
    .sort((a, b) => visitOf(b.roomId) - visitOf(a.roomId));
  return doors.filter((door) => door !== behind).map((door) => archOf(context, door));
}

/** The witnesses are the room's, so each room is doubted once, however many doors lead to it. */
function firstDoors(context: ViewContext): NavigationOption[] {
  const doors = doorsOf(context).filter(({ connection }) => !connection.chances);
  return doors.filter((door) => doors.find(({ roomId }) => roomId === door.roomId) === door);
}

export const roomDoors: DoorPresenter = {
  words: ({ run, content }) => doorWordsOn(dungeonOf(run), dungeonOf(run).currentFloor, content),
  waysOn: (context) =>
    firstDoors(context).flatMap((option) => {
      const room = roomOn(currentFloorOf(dungeonOf(context.run)), option.roomId);
      const [door, sign] = [shownDoorOf(context, room), signOf(context, room)];
      return door
        ? [
            {
              door,
              sign,
              title: wayLabel(option.direction, sign.label, doorLabel(context, option.connection)),
            },
          ]
        : [];
    }),
  signsOf(context, roomId) {
    const room = findRoom(dungeonOf(context.run), roomId);
    const told = room && firstSign(context, room);
    return told ? { told, truth: trueSign(room, context.content) } : null;
  },
};
