import { usesOf } from '../../content';
import type { Situation } from '../../engine';
import { spread } from '../../foundation';
import { dungeonPlaceOf, passesOf, planOf } from './current-dungeon';
import { destinationsOf, doorsShown } from './navigation/doors';
import { roomDrawnAs } from './rooms';
import type { FloorState, RoomInstanceState } from './state';

/** The rooms of a floor, but for those that lie only behind hidden doors or scenery, and have not been seen. */
export function knownRoomsOf(situation: Situation, floor: FloorState): RoomInstanceState[] {
  const { dungeon, entries, sightings } = dungeonPlaceOf(situation.run);
  const rooms = Object.values(floor.rooms);
  const { authoredRooms } = planOf(dungeon, floor.floorNumber, situation.content);
  const secrets = [
    ...rooms.flatMap(({ connections }) =>
      connections.filter(({ hiddenUntil }) => hiddenUntil !== undefined).flatMap(destinationsOf),
    ),
    ...authoredRooms
      .flatMap(({ scenery }) => scenery.flatMap(usesOf))
      .flatMap(({ to }) => (to === undefined ? [] : roomDrawnAs(floor, to).id)),
  ];
  if (secrets.length === 0) return rooms;

  const passes = passesOf(situation);
  const beyond = (id: string): string[] => {
    const room = floor.rooms[id];
    return room ? doorsShown(room, passes).flatMap(destinationsOf) : [];
  };
  const known = spread(
    rooms.flatMap(({ id }) => ((entries[id] ?? sightings[id]) ? id : [])),
    beyond,
  );
  const behindSecrets = spread(secrets, beyond);
  return rooms.filter(({ id }) => known.has(id) || !behindSecrets.has(id));
}

/** The rooms that the hero's map shows. */
export function chartedRoomsOf(situation: Situation, floor: FloorState): RoomInstanceState[] {
  if (situation.content.get('dungeon', situation.run.dungeonId).map === false) return [];
  return knownRoomsOf(situation, floor).filter(({ unmapped }) => !unmapped);
}
