import { seesTruly, type Sight, sightingAfter } from '../../dread';
import type { Step } from '../../engine';
import { dungeonOf, dungeonPlaceOf, updatePlace } from './current-dungeon';
import { isUnlit } from './light';
import { currentFloorOf, currentRoomOf } from './rooms';

/** Records each room that is seen for the first time, and each that clear sight now unmasks. */
function sight(step: Step, roomIds: readonly string[], quality: Sight): void {
  for (const id of roomIds) {
    const { sightings, entries } = dungeonPlaceOf(step.run);
    if (entries[id]) continue;
    const known = sightings[id];
    const sighting = sightingAfter(known, step.run.dread.level, quality);
    if (sighting === known) continue;

    const visit = known?.visit ?? Object.keys(entries).length;
    updatePlace(step, { sightings: { ...sightings, [id]: { ...sighting, visit } } });
  }
}

export function lookAround(step: Step): void {
  const { run, content } = step;
  const { dungeon, sightings } = dungeonPlaceOf(run);
  const room = currentRoomOf(dungeon);
  const nextDoor = isUnlit(run, room, content)
    ? []
    : room.connections.map(({ targetRoomId }) => targetRoomId);
  if (!seesTruly(step, 'truePreviews')) {
    sight(step, nextDoor, 'clouded');
    return;
  }
  const seenBefore = Object.keys(currentFloorOf(dungeon).rooms).filter((id) => sightings[id]);
  sight(step, [...nextDoor, ...seenBefore], 'clear');
}

export function revealFloor(step: Step): void {
  sight(step, Object.keys(currentFloorOf(dungeonOf(step.run)).rooms), 'clear');
}
