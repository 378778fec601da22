import {
  createDungeonGenerator,
  currentRoomOf,
  type DungeonState,
  promoteEveryFloor,
  wayBack,
} from '../../dungeon';
import { changed, createRNG } from '../../foundation';
import type { PlaceRules } from '../place-rules';
import { openDungeon } from './actions';
import { itemsInSight } from './light';
import { dungeonOf, dungeonPlaceOf, passesOf, planOf } from './whereabouts';

export const dungeonRules: PlaceRules = {
  create({ dungeonId, seed, startRoomId }, dread, content) {
    const template = content.get('dungeon', dungeonId);
    const generated = createDungeonGenerator(content).generateDungeon(template, createRNG(seed), { dread });
    const dungeon =
      startRoomId === undefined ? generated : beginningAt(promoteEveryFloor(generated, dread), startRoomId);
    return { kind: 'dungeon', dungeon, sightings: {}, entries: {}, usedScenery: [] };
  },

  surroundings(run, content) {
    const { dungeon, entries } = dungeonPlaceOf(run);
    const room = currentRoomOf(dungeon);
    return {
      site: `room/${room.id}`,
      floor: room.floor,
      lootMultiplier: planOf(dungeon, room.floor, content).lootMultiplier,
      lootDread: entries[room.id]?.dread ?? run.dread.level,
      ground: itemsInSight(run, room, content),
    };
  },

  canRetreat: (run) => wayBack(dungeonOf(run), passesOf(run)) !== null,

  open: openDungeon,
};

function beginningAt(dungeon: DungeonState, roomId: string): DungeonState {
  const floor = Object.values(dungeon.floors).find(({ rooms }) => Object.hasOwn(rooms, roomId));
  if (!floor) throw new RangeError(`This seed of ${dungeon.dungeonId} has no room "${roomId}"`);
  return changed(dungeon, { currentFloor: floor.floorNumber, currentRoomId: roomId });
}
