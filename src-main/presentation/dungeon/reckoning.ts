import type { FloorMap, RoomSign } from '../../../src-shared/views/floor-map';
import type { Deceit, ReckonedFloor } from '../../../src-shared/views/run-end';
import {
  doorOf,
  dungeonOf,
  dungeonPlaceOf,
  type FloorState,
  knownRoomsOf,
  lookoutOf,
  passesOf,
  type RoomInstanceState,
} from '../../core/places/dungeon';
import { deceitsAt } from '../doors';
import type { ViewContext } from '../view-context';
import { doorWordsOn } from './evidence';
import { isEntered, linksOf } from './links';
import { describeSign } from './map';
import { firstSign, signFromOutside, trueSign } from './signs';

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
  const known = knownRoomsOf({ run, content }, floor);
  const rooms = known.map((room) => {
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
  return {
    kind: 'floor',
    rooms,
    links: linksOf(run.dungeonId, known, passesOf({ run, content }), isEntered),
  };
}

function deceitsOn(context: ViewContext, floor: FloorState): Deceit[] {
  const { dungeon, sightings } = dungeonPlaceOf(context.run);
  const words = doorWordsOn(dungeon, floor.floorNumber, context.content);
  return Object.values(floor.rooms).flatMap((room) => {
    const sighting = sightings[room.id];
    if (!sighting) return [];
    const signs = { told: toldSign(context, room), truth: trueSign(room, context.content) };
    return deceitsAt(doorOf(room, sighting, lookoutOf(context)), signs, words);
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
