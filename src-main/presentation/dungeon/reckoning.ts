import type { FloorMap, RoomSign } from '../../../src-shared/views/floor-map';
import type { ReckonedFloor } from '../../../src-shared/views/run-end';
import type { FloorState, RoomInstanceState } from '../../core/dungeon';
import { dungeonOf, dungeonPlaceOf, passesOf } from '../../core/run/dungeon/whereabouts';
import type { Telling } from '../telling';
import { isEntered, linksOf } from './links';
import { describeSign } from './map';
import { firstSign, signFromOutside, trueSign } from './signs';

/** The sign on a room as the hero stepped into it, or else as it was first seen. */
function signAtEntry(telling: Telling, room: RoomInstanceState): RoomSign {
  const { entries, sightings } = dungeonPlaceOf(telling.run);
  const sighting = sightings[room.id];
  if (!sighting && isEntered(room)) return trueSign(room, telling.content);
  return signFromOutside(telling, room, entries[room.id]?.dread ?? sighting?.dread ?? 0);
}

/** A deceit at first sight stands, whatever truth was bought or whatever Dread hid afterwards. */
function toldSign(telling: Telling, room: RoomInstanceState): RoomSign {
  const first = firstSign(telling, room);
  return first && first.type !== room.type ? first : signAtEntry(telling, room);
}

export function brokenPromise(telling: Telling, room: RoomInstanceState): string | null {
  const { type, label } = signAtEntry(telling, room);
  return type === room.type || type === 'hidden' ? null : label;
}

function mapOf({ run }: Telling, floor: FloorState, signOf: (room: RoomInstanceState) => RoomSign): FloorMap {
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
  return { kind: 'floor', rooms, links: linksOf(floor, passesOf(run), isEntered) };
}

function deceitsOn(telling: Telling, floor: FloorState): ReckonedFloor['deceits'] {
  return Object.values(floor.rooms).flatMap((room): ReckonedFloor['deceits'] => {
    const told = toldSign(telling, room);
    const { label } = trueSign(room, telling.content);
    if (told.type === room.type || told.type === 'unknown') return [];
    if (told.type === 'hidden') return [{ roomId: room.id, kind: 'hidden', text: `Dread hid ${label}.` }];
    const wasUnmasked = dungeonPlaceOf(telling.run).sightings[room.id]?.unmasked;
    const deed = isEntered(room) ? 'You walked into' : 'You passed by';
    const sequel = wasUnmasked ? 'True sight showed' : deed;
    return [{ roomId: room.id, kind: 'lie', text: `Dread promised ${told.label}. ${sequel} ${label}.` }];
  });
}

export function reckonDungeon(telling: Telling): ReckonedFloor[] {
  return Object.values(dungeonOf(telling.run).floors)
    .filter((floor) => Object.values(floor.rooms).some(isEntered))
    .map((floor) => ({
      floor: floor.floorNumber,
      told: mapOf(telling, floor, (room) => toldSign(telling, room)),
      truth: mapOf(telling, floor, (room) => trueSign(room, telling.content)),
      deceits: deceitsOn(telling, floor),
    }));
}
