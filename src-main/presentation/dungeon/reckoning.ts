import type { FloorMap, RoomSign } from '../../../src-shared/views/floor-map';
import type { ReckonedFloor } from '../../../src-shared/views/run-end';
import { msg, t } from '../../../src-shared/words';
import {
  dungeonOf,
  dungeonPlaceOf,
  type FloorState,
  passesOf,
  type RoomInstanceState,
} from '../../core/places/dungeon';
import type { ViewContext } from '../view-context';
import { isEntered, linksOf } from './links';
import { describeSign } from './map';
import { firstSign, signFromOutside, trueSign } from './signs';

const LIES = {
  entered: msg('Dread promised {lie}. You walked into {truth}.'),
  passed: msg('Dread promised {lie}. You passed by {truth}.'),
  unmasked: msg('Dread promised {lie}. True sight showed {truth}.'),
};

/** The sign on a room as the hero stepped into it, or else as it was first seen. */
function signAtEntry(context: ViewContext, room: RoomInstanceState): RoomSign {
  const { entries, sightings } = dungeonPlaceOf(context.run);
  const sighting = sightings[room.id];
  if (!sighting && isEntered(room)) return trueSign(room, context.content);
  return signFromOutside(context, room, entries[room.id]?.dread ?? sighting?.dread ?? 0);
}

/** A deceit at first sight stands, whatever truth was bought or whatever Dread hid afterwards. */
function toldSign(context: ViewContext, room: RoomInstanceState): RoomSign {
  const first = firstSign(context, room);
  return first && first.type !== room.type ? first : signAtEntry(context, room);
}

export function brokenPromise(context: ViewContext, room: RoomInstanceState): string | null {
  const { type, label } = signAtEntry(context, room);
  return type === room.type || type === 'hidden' ? null : label;
}

function mapOf(
  { run, content }: ViewContext,
  floor: FloorState,
  signOf: (room: RoomInstanceState) => RoomSign,
): FloorMap {
  const rooms = Object.values(floor.rooms).map((room) => {
    const sign = signOf(room);
    const state = room.id === dungeonOf(run).currentRoomId ? ('here' as const) : room.state;
    return {
      id: room.id,
      ...room.cell,
      state,
      sign,
      waiting: false,
      description: describeSign(sign),
      warning: null,
      command: null,
    };
  });
  return { kind: 'floor', rooms, links: linksOf(floor, passesOf({ run, content }), isEntered) };
}

function deceitsOn(context: ViewContext, floor: FloorState): ReckonedFloor['deceits'] {
  return Object.values(floor.rooms).flatMap((room): ReckonedFloor['deceits'] => {
    const told = toldSign(context, room);
    const { label } = trueSign(room, context.content);
    if (told.type === room.type || told.type === 'unknown') return [];
    if (told.type === 'hidden')
      return [{ roomId: room.id, kind: 'hidden', text: t('Dread hid {truth}.', { truth: label }) }];
    const wasUnmasked = dungeonPlaceOf(context.run).sightings[room.id]?.unmasked;
    const deed = isEntered(room) ? LIES.entered : LIES.passed;
    const text = t(wasUnmasked ? LIES.unmasked : deed, { lie: told.label, truth: label });
    return [{ roomId: room.id, kind: 'lie', text }];
  });
}

export function reckonDungeon(context: ViewContext): ReckonedFloor[] {
  return Object.values(dungeonOf(context.run).floors)
    .filter((floor) => Object.values(floor.rooms).some(isEntered))
    .map((floor) => ({
      floor: floor.floorNumber,
      told: mapOf(context, floor, (room) => toldSign(context, room)),
      truth: mapOf(context, floor, (room) => trueSign(room, context.content)),
      deceits: deceitsOn(context, floor),
    }));
}
