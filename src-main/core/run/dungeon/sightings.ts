import { seesTruly, type Sight, sightingAfter } from '../../dread';
import { currentFloorOf, currentRoomOf } from '../../dungeon';
import type { Step } from '../place-rules';
import { isUnlit } from './light';
import type { RoomSighting } from './state';
import { dungeonOf, dungeonPlaceOf, updatePlace } from './whereabouts';

/** Records each room that is seen for the first time, and each that clear sight now unmasks. */
function sight(step: Step, roomIds: readonly string[], quality: Sight): void {
  const { sightings, entries } = dungeonPlaceOf(step.run);
  const news = roomIds.flatMap((id): [string, RoomSighting][] => {
    const known = sightings[id];
    const sighting = sightingAfter(known, step.run.dread.level, quality);
    if (entries[id] || sighting === known) return [];
    return [[id, { ...sighting, visit: known?.visit ?? Object.keys(entries).length }]];
  });
  if (news.length > 0) updatePlace(step, { sightings: { ...sightings, ...Object.fromEntries(news) } });
}

export function lookAround(step: Step): void {
  const { run, content } = step;
  const { dungeon, sightings } = dungeonPlaceOf(run);
  const room = currentRoomOf(dungeon);
  const nextDoor = isUnlit(run, room, content)
    ? []
    : room.connections.map(({ targetRoomId }) => targetRoomId);
  if (!seesTruly(run, 'truePreviews', content)) {
    sight(step, nextDoor, 'clouded');
    return;
  }
  const seenBefore = Object.keys(currentFloorOf(dungeon).rooms).filter((id) => sightings[id]);
  sight(step, [...nextDoor, ...seenBefore], 'clear');
}

export function revealFloor(step: Step): void {
  sight(step, Object.keys(currentFloorOf(dungeonOf(step.run)).rooms), 'clear');
}
