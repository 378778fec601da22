import { wasCaught } from '../../dread';
import type { PlaceRules } from '../../engine';
import { createRNG } from '../../foundation';
import { openDungeon } from './actions';
import { dungeonOf, dungeonPlaceOf, passesOf, planOf } from './current-dungeon';
import { promoteEveryFloor } from './elites';
import { createDungeonGenerator } from './generation/generator';
import { featureInSight, itemsInSight } from './light';
import { wayBack } from './navigation/doors';
import { currentRoomOf } from './rooms';
import { sceneryRule } from './scenery';
import { faceShadeRule } from './shade';
import { doorsAtHand, sightedDoors } from './sightings';
import { descendRule, wayOutOf } from './stairs';
import type { DungeonState } from './state';
import { attackRule, backtrackRule, moveRule } from './walking';

export const dungeonRules: PlaceRules = {
  create({ dungeonId, seed, startRoomId }, dread, content) {
    const template = content.get('dungeon', dungeonId);
    const generated = createDungeonGenerator(content).generateDungeon(template, createRNG(seed), { dread });
    const dungeon =
      startRoomId === undefined ? generated : beginningAt(promoteEveryFloor(generated, dread), startRoomId);
    return { kind: 'dungeon', dungeon, sightings: {}, entries: {}, usedScenery: [] };
  },

  commands: {
    move: moveRule,
    backtrack: backtrackRule,
    attack: attackRule,
    faceShade: faceShadeRule,
    descend: descendRule,
    scenery: sceneryRule,
  },

  surroundings({ run, content }) {
    const { dungeon, entries } = dungeonPlaceOf(run);
    const room = currentRoomOf(dungeon);
    return {
      spot: `room/${room.id}`,
      lootMultiplier: planOf(dungeon, room.floor, content).lootMultiplier,
      lootDread: entries[room.id]?.dread ?? run.dread.level,
      ground: itemsInSight(run, room, content),
    };
  },

  featureAtHand({ run, content }) {
    const { dungeon, sightings } = dungeonPlaceOf(run);
    const room = currentRoomOf(dungeon);
    const feature = featureInSight(run, room, content);
    const ambushers = planOf(dungeon, room.floor, content).monsterPool;
    return feature && { feature, id: room.id, ambushers, wasCaught: wasCaught(sightings[room.id]) };
  },

  area: ({ run }) => String(dungeonOf(run).currentFloor),
  sightedDoors,
  doorsAtHand,

  wayOut: ({ run }) => wayOutOf(dungeonOf(run), currentRoomOf(dungeonOf(run))),

  canRetreat: (situation) => wayBack(dungeonOf(situation.run), passesOf(situation)) !== null,

  open: openDungeon,
};

function beginningAt(dungeon: DungeonState, roomId: string): DungeonState {
  const floor = Object.values(dungeon.floors).find(({ rooms }) => Object.hasOwn(rooms, roomId));
  if (!floor) throw new RangeError(`This seed of ${dungeon.dungeonId} has no room "${roomId}"`);
  return { ...dungeon, currentFloor: floor.floorNumber, currentRoomId: roomId };
}
