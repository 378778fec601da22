import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRNG } from '../../../../src-main/core/foundation';
import { createDungeonGenerator, FLOOR_CONFIGS, planFloor } from '../../../../src-main/core/places/dungeon';
import {
  CONTENT,
  CRYPT,
  dungeonWith,
  generate,
  monstersOf,
  reachable,
  roomsOf,
  seeds,
  tunedWith,
  TUNING,
  typesOf,
} from '../../../support/dungeons';

const generator = createDungeonGenerator(CONTENT);
const monsters = [...CRYPT.monsterPool, ...CRYPT.elitePool].map((id) => CONTENT.get('monster', id));
const events = CRYPT.eventPool.map((id) => CONTENT.get('event', id));
const floorAlone = (floor: number, seed: string | number = 1, options?) =>
  generator.generateFloor(CRYPT.floors[floor - 1], floor, monsters, events, createRNG(seed), options);
const countOf = (floor, type) => typesOf(floor).filter((each) => each === type).length;
const eventsOf = (floor) => roomsOf(floor).flatMap(({ contents }) => contents.eventTemplateId ?? []);
const seenOn = (template, floor: number, read) =>
  [...new Set(seeds(100).flatMap((seed) => read(generate(template, seed).floors[floor])))].sort();
const basicsOf = (floor) => monstersOf(floor).flatMap((room) => (room.isElite ? [] : room.enemyTemplateId));

describe('a floor', () => {
  it('has its count of rooms, and a stairwell on top', () => {
    expect(typesOf(floorAlone(1)).sort()).toEqual(['combat', 'combat', 'event', 'stairwell', 'treasure']);
  });

  it('has the configured count of each type, for any seed', () => {
    fc.assert(
      fc.property(fc.string(), fc.constantFrom(...FLOOR_CONFIGS), (seed, config) => {
        const floor = floorAlone(config.floor, seed);
        expect(['combat', 'treasure', 'event', 'rest'].map((type) => countOf(floor, type))).toEqual([
          config.combatRooms,
          config.treasureRooms,
          config.eventRooms,
          config.restRooms,
        ]);
      }),
      { seed: 1 },
    );
  });

  it('starts in its first room, which is safe, and ends in its last', () => {
    for (const floor of seeds(50).map((seed) => floorAlone(2, seed))) {
      expect(floor.rooms[floor.startRoomId].layoutIndex).toBe(0);
      expect(['treasure', 'event']).toContain(floor.rooms[floor.startRoomId].type);
      expect(floor.rooms[floor.exitRoomId]).toMatchObject({ type: 'stairwell', layoutIndex: 4 });
    }
  });

  it('ends in a boss when it is told of one', () => {
    expect(typesOf(floorAlone(5, 1, { bossId: 'keeper' })).slice(6)).toEqual(['threshold', 'boss']);
  });

  it('gains a passage to start in when it has only fights', () => {
    const { floors } = generate(dungeonWith([{ combatRooms: 2, treasureRooms: 0, eventRooms: 0 }]));
    expect(typesOf(floors[1])).toEqual(['passage', 'combat', 'combat', 'stairwell']);
  });

  it('follows the counts of each type where roomCount disagrees', () => {
    expect(roomsOf(generate(dungeonWith([{ roomCount: 9 }])).floors[1])).toHaveLength(5);
  });

  it('rolls a count that is a range', () => {
    const template = dungeonWith([{ layoutType: 'loop', restRooms: [1, 3] }]);
    expect(seenOn(template, 1, (floor) => countOf(floor, 'rest'))).toEqual([1, 2, 3]);
  });

  it('holds what it guarantees at any Dread, in rooms added for it if need be', () => {
    const guaranteed = ['stray', 'jailer', 'alpha', 'draught', 'lamp'];
    const template = dungeonWith([{ combatRooms: 1, eventRooms: 0, eliteChance: 1, guaranteed }]);
    const floor = generate(template, 1, { dread: 100 }).floors[1];

    expect(
      monstersOf(floor)
        .map((room) => room.enemyTemplateId)
        .sort(),
    ).toEqual(['base:alpha', 'base:jailer', 'base:stray']);
    expect(eventsOf(floor)).toEqual(['base:draught']);
    expect(roomsOf(floor).flatMap((room) => room.items)).toMatchObject([{ templateId: 'base:lamp' }]);
  });
});

describe('pools', () => {
  it('place a monster only on the floors that it lives on', () => {
    expect(seenOn(CRYPT, 2, basicsOf)).toEqual(['base:crab', 'base:ghoul', 'base:rat']);
    expect(seenOn(CRYPT, 3, basicsOf)).toEqual(['base:crab', 'base:ghoul', 'base:wraith']);
  });

  it("give way to a floor's own", () => {
    const template = dungeonWith([{ monsterPool: ['jailer'], eventPool: ['well'] }]);
    expect(seenOn(template, 1, basicsOf)).toEqual(['base:jailer']);
    expect(seenOn(template, 1, eventsOf)).toEqual(['base:well']);
  });

  it('fall back on the default monster and event when they hold nothing for a floor', () => {
    const template = dungeonWith([{}], { monsterPool: ['wraith'], eventPool: [] });
    expect(seenOn(template, 1, basicsOf)).toEqual(['base:stray']);
    expect(seenOn(template, 1, eventsOf)).toEqual(['base:draught']);
    expect(planFloor(template, 1, CONTENT).emptyPools).toEqual(['monsterPool', 'eventPool']);
  });

  it('generate the same in any order', () => {
    const reversed = {
      ...CRYPT,
      monsterPool: CRYPT.monsterPool.toReversed(),
      eventPool: CRYPT.eventPool.toReversed(),
    };
    expect(generate(reversed)).toEqual(generate(CRYPT));
  });

  it('repeat no event until all have been met', () => {
    for (const seed of seeds(20)) {
      const met = Object.values(generate(CRYPT, seed).floors).flatMap(eventsOf);
      expect(new Set(met.slice(0, 4)).size).toBe(4);
    }
  });
});

describe('a dungeon', () => {
  const dungeon = generate(CRYPT);
  const floors = Object.values(dungeon.floors);

  it('has five floors of 5, 5, 5, 5 and 8 unexplored rooms, and begins at the first', () => {
    expect(floors.map((floor) => [floor.floorNumber, roomsOf(floor).length])).toEqual([
      [1, 5],
      [2, 5],
      [3, 5],
      [4, 5],
      [5, 8],
    ]);
    expect(new Set(floors.flatMap(roomsOf).map((room) => room.state))).toEqual(new Set(['unexplored']));
    expect(dungeon).toMatchObject({
      dungeonId: 'crypt',
      currentFloor: 1,
      currentRoomId: floors[0].startRoomId,
      watcherActive: false,
      watcherCombat: null,
    });
  });

  it('has its boss on the last floor only, behind the threshold', () => {
    expect(floors.map((floor) => countOf(floor, 'boss'))).toEqual([0, 0, 0, 0, 1]);
    expect(floors.map((floor) => countOf(floor, 'stairwell'))).toEqual([1, 1, 1, 1, 0]);
    const lair = floors[4].rooms[floors[4].exitRoomId];
    expect(lair.contents).toMatchObject({
      bossTemplateId: 'base:keeper',
      defeated: false,
      exitUnlocked: false,
    });
    expect(lair.connections.map((door) => floors[4].rooms[door.targetRoomId].contents)).toMatchObject([
      { type: 'threshold', retreatCost: { goldAmount: 30, goldPercent: 0.35, canPayWithItem: true } },
    ]);
  });

  it('lets every room be reached from its start, for any seed', () => {
    fc.assert(
      fc.property(fc.string(), (seed) =>
        Object.values(generate(CRYPT, seed).floors).every(
          (floor) => reachable(floor, floor.startRoomId).size === roomsOf(floor).length,
        ),
      ),
      { seed: 2 },
    );
  });

  it('charges for extraction as the tuning says', () => {
    expect(floors.slice(0, 4).map((floor) => floor.rooms[floor.exitRoomId].contents.extractionCost)).toEqual([
      null,
      null,
      { type: 'gold', goldAmount: 10, goldPercent: 0.15 },
      { type: 'item', goldAmount: 20, goldPercent: 0.25 },
    ]);
  });

  it('is the same for a seed, and different for another', () => {
    expect(generate(CRYPT)).toEqual(dungeon);
    expect(generate(CRYPT, 2).floors).not.toEqual(dungeon.floors);
  });

  it('puts its boss on its last floor, whatever its number', () => {
    const short = generate(dungeonWith([], { floorCount: 2, bossId: 'keeper' }));
    expect(Object.values(short.floors).map((floor) => typesOf(floor).at(-1))).toEqual(['stairwell', 'boss']);
  });

  it("takes the tuning's last stairwell for deep floors, and with no boss ends in a way out", () => {
    const deep = generate(dungeonWith([], { floorCount: 50 }));
    const stairsOf = (floor) => deep.floors[floor].rooms[deep.floors[floor].exitRoomId].contents;
    expect(stairsOf(5)).toEqual(stairsOf(4));
    expect(stairsOf(50)).toEqual({ ...stairsOf(4), leadsToNextFloor: false });
  });
});

describe('the tuning', () => {
  const firstFloors = (generation) =>
    seeds(30).map(
      (seed) => generate(CRYPT, seed, { content: tunedWith('generation', generation) }).floors[1],
    );

  it('is what FLOOR_CONFIGS lists', () => {
    expect(FLOOR_CONFIGS.map((config) => [config.roomCount, config.eliteSpawnChance])).toEqual(
      TUNING.dungeon.floors.map((floor) => [floor.roomCount, floor.eliteChance]),
    );
    expect(FLOOR_CONFIGS.map((config) => config.hasStairwell)).toEqual([true, true, true, true, false]);
    expect(FLOOR_CONFIGS[4]).toMatchObject({ roomCount: 7, hasBoss: true, hasThreshold: true });
  });

  it('names the prefix of room ids', () => {
    expect(firstFloors({ roomIdPrefix: 'cell' })[0].startRoomId).toMatch(/^cell_[0-9a-v]{10}$/);
  });

  it('can straighten corridors', () => {
    const rows = (floors) => new Set(floors.flatMap(roomsOf).map((room) => room.cell.y));
    expect(rows(firstFloors({ connectionStyle: 'straight' })).size).toBe(1);
    expect(rows(firstFloors({ connectionStyle: 'corridor' })).size).toBe(3);
  });

  it('can start a floor in a fight', () => {
    expect(firstFloors({ guaranteeStartSafe: false }).map((floor) => typesOf(floor)[0])).toContain('combat');
  });

  it('can keep rooms in order', () => {
    const orders = new Set(firstFloors({ shuffleRoomOrder: false }).map((floor) => typesOf(floor).join(' ')));
    expect([...orders]).toEqual(['treasure combat combat event stairwell']);
  });
});
