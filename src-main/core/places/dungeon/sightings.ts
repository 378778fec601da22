import { type Sight, type SightedDoor, type Sighting, sightOf, unmasked } from '../../dread';
import type { Situation, Step } from '../../engine';
import { dungeonOf, dungeonPlaceOf, passesOf, updatePlace } from './current-dungeon';
import { isUnlit } from './light';
import { doorsShown } from './navigation/doors';
import { currentFloorOf, currentRoomOf, findRoom, roomOn } from './rooms';
import { doorOf, lookoutOf, sightRoom } from './shown-rooms';

/** Records each room that is seen for the first time, and each that clear sight now unmasks. */
function sight(step: Step, roomIds: readonly string[], quality: Sight): void {
  for (const id of roomIds) {
    const { dungeon, sightings, entries } = dungeonPlaceOf(step.run);
    const known = sightings[id];
    if (entries[id] || (known && (known.unmasked || quality !== 'clear'))) continue;
    const sighting = known
      ? unmasked(known)
      : sightRoom(roomOn(currentFloorOf(dungeon), id), quality, lookoutOf(step));
    updatePlace(step, { sightings: { ...sightings, [id]: sighting } });
  }
}

/** Nothing can be told through a door that may lead to several rooms. */
function roomsNextDoor(situation: Situation): string[] {
  const { run, content } = situation;
  const room = currentRoomOf(dungeonOf(run));
  if (isUnlit(run, room, content)) return [];
  return doorsShown(room, passesOf(situation)).flatMap(({ targetRoomId, chances }) =>
    chances ? [] : targetRoomId,
  );
}

export function lookAround(step: Step): void {
  const { dungeon, sightings } = dungeonPlaceOf(step.run);
  const quality = sightOf(step);
  sight(step, roomsNextDoor(step), quality);
  if (quality !== 'clear') return;
  sight(
    step,
    Object.keys(currentFloorOf(dungeon).rooms).filter((id) => sightings[id]),
    quality,
  );
}

export function revealFloor(step: Step): void {
  sight(step, Object.keys(currentFloorOf(dungeonOf(step.run)).rooms), 'clear');
}

export function saveSighting(step: Step, roomId: string, sighting: Sighting): void {
  const { sightings } = dungeonPlaceOf(step.run);
  const known = sightings[roomId];
  if (known) updatePlace(step, { sightings: { ...sightings, [roomId]: { ...known, ...sighting } } });
}

function doorsAmong(situation: Situation, roomIds: readonly string[]): SightedDoor[] {
  const { dungeon, sightings } = dungeonPlaceOf(situation.run);
  const lookout = lookoutOf(situation);
  return roomIds.flatMap((id) => {
    const [room, sighting] = [findRoom(dungeon, id), sightings[id]];
    return room && sighting ? [doorOf(room, sighting, lookout)] : [];
  });
}

export function sightedDoors(situation: Situation): SightedDoor[] {
  return doorsAmong(situation, Object.keys(dungeonPlaceOf(situation.run).sightings));
}

export function doorsAtHand(situation: Situation): SightedDoor[] {
  return doorsAmong(situation, [...new Set(roomsNextDoor(situation))]).filter(({ isEntered }) => !isEntered);
}
