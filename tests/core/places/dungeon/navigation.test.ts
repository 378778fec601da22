import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { backtrackTargets } from '../../../../src-main/core/places/dungeon/navigation/backtracking';
import { wayBack } from '../../../../src-main/core/places/dungeon/navigation/doors';
import { previewFor } from '../../../../src-main/core/places/dungeon/navigation/previews';
import {
  CRYPT,
  dungeonWith,
  exit,
  explore,
  generate,
  roomsOf,
  STAIRS,
  tunedWith,
  valueOf,
} from '../../../support/dungeons';

const HALLS = dungeonWith([
  {
    rooms: [
      { id: 'hall', exits: [exit('east', 'store'), exit('north', 'den')] },
      { id: 'store', chest: 'standard', exits: [exit('east', 'stairs')] },
      { id: 'den', monster: 'alpha', exits: [exit('north', 'beyond')] },
      { id: 'beyond' },
      STAIRS,
    ],
  },
  {},
]);

const inHalls = (content?) => explore(generate(HALLS), content);
const refusal = (code: string) => ({ success: false, error: { code } });

describe('options', () => {
  it('are the adjacent rooms, numbered, with true previews', () => {
    const hero = inHalls();
    const onward = { roomState: 'unexplored', isBacktrack: false, turnCost: 0, barrier: null, oneWay: false };
    expect(hero.options()).toEqual([
      {
        ...onward,
        optionNumber: 1,
        roomId: hero.idOf('den'),
        connection: { direction: 'north', targetRoomId: hero.idOf('den') },
        direction: 'north',
        roomType: 'combat',
        preview: { dangerLevel: 'high', hasTreasure: false, hasCombat: true, enemyTypeHint: 'elite' },
      },
      {
        ...onward,
        optionNumber: 2,
        roomId: hero.idOf('store'),
        connection: { direction: 'east', targetRoomId: hero.idOf('store') },
        direction: 'east',
        roomType: 'treasure',
        preview: { dangerLevel: 'low', hasTreasure: true, hasCombat: false },
      },
    ]);
    expect(previewFor('combat')).toMatchObject({ dangerLevel: 'medium', enemyTypeHint: 'basic' });
    expect(previewFor('boss')).toMatchObject({ dangerLevel: 'high', enemyTypeHint: 'boss' });
  });

  it('list the way back last, with its cost and no preview', () => {
    const hero = inHalls();
    hero.move('store');
    expect(hero.options()[1]).toMatchObject({
      direction: 'west',
      isBacktrack: true,
      turnCost: 1,
      preview: null,
    });
  });

  it('are none for a room that does not exist', () => {
    const { navigation, dungeon } = inHalls();
    expect(navigation.getNavigationOptions(dungeon, 'constructor')).toEqual([]);
  });
});

describe('moving', () => {
  it('enters an adjacent room, clears the quiet one behind, and says so on the bus', () => {
    const hero = inHalls();
    const before = hero.dungeon;
    const copy = structuredClone(before);
    const moved = valueOf(hero.move('store'));

    expect(moved).toMatchObject({
      currentRoom: { authoredId: 'store', state: 'entered' },
      firstVisit: true,
      explorationTurnsAdded: 0,
      floorChanged: false,
    });
    expect(moved.events).toEqual([
      { type: 'ROOM_CLEARED', timestamp: 7, roomId: hero.idOf('hall'), roomType: 'passage' },
      {
        type: 'ROOM_ENTERED',
        timestamp: 7,
        roomId: hero.idOf('store'),
        roomType: 'treasure',
        floor: 1,
        firstVisit: true,
      },
    ]);
    expect(hero.bus.events.slice(-2)).toEqual(moved.events);
    expect(before).toEqual(copy);
  });

  it('refuses a room that is not adjacent, not there, or on another floor, and emits nothing', () => {
    const hero = inHalls();
    const { navigation, dungeon } = hero;
    expect(hero.move('stairs')).toMatchObject(refusal('ROOM_NOT_ADJACENT'));
    expect(hero.move('hall')).toMatchObject(refusal('ROOM_NOT_ADJACENT'));
    for (const id of ['nowhere', '__proto__', 'constructor', dungeon.floors[2].startRoomId]) {
      expect(navigation.moveToRoom(dungeon, id)).toMatchObject(refusal('ROOM_NOT_FOUND'));
      expect(navigation.backtrackToRoom(dungeon, id)).toMatchObject(refusal('ROOM_NOT_FOUND'));
    }
    expect(hero.bus.events).toHaveLength(1);
  });

  it('is refused in a fight, until it is won', () => {
    const hero = inHalls();
    hero.move('den');
    expect(hero.move('beyond')).toMatchObject(refusal('COMBAT_IN_PROGRESS'));
    expect(hero.backtrack('hall')).toMatchObject(refusal('COMBAT_IN_PROGRESS'));
    expect(backtrackTargets(hero.dungeon).size).toBe(0);
    hero.endFight();
    expect(hero.move('beyond').success).toBe(true);
  });

  it('is refused in a fight, in a state that has only the fields that a plain caller knows', () => {
    const hero = inHalls();
    hero.move('den');
    const added = ['passive', 'elite', 'wounds', 'bouts', 'previousRoomId', 'cell', 'items'];
    hero.dungeon = JSON.parse(
      JSON.stringify(hero.dungeon, (key, value) => (added.includes(key) ? undefined : value)),
    );
    expect(hero.move('beyond')).toMatchObject(refusal('COMBAT_IN_PROGRESS'));
    expect(wayBack(hero.dungeon)).toBeNull();
  });

  it('is refused in a fight with the Watcher', () => {
    const hero = inHalls();
    hero.move('store');
    hero.dungeon = { ...hero.dungeon, watcherCombat: { monsterId: 'base:watcher' } };
    expect(hero.move('hall')).toMatchObject(refusal('COMBAT_IN_PROGRESS'));
    expect(wayBack(hero.dungeon)).toBeNull();
  });

  it("is refused in the boss's room until the boss is dead", () => {
    const hero = explore(generate(dungeonWith([{}], { bossId: 'keeper' })));
    hero.walkTo(5);
    for (const attempt of [hero.move(4), hero.backtrack(0), hero.flee()]) {
      expect(attempt).toMatchObject(refusal('BOSS_NOT_DEFEATED'));
    }
    hero.endFight({ rank: 'boss' });
    expect(hero.room().contents).toMatchObject({ defeated: true, exitUnlocked: true });
    expect(hero.move(4).success).toBe(true);
  });
});

describe('backtracking', () => {
  it('reaches any cleared room for one turn, and finds its chest still waiting', () => {
    const hero = inHalls();
    hero.move('store');
    hero.move('stairs');
    expect(valueOf(hero.backtrack('hall'))).toMatchObject({ firstVisit: false, explorationTurnsAdded: 1 });
    expect(valueOf(hero.move('store'))).toMatchObject({
      explorationTurnsAdded: 1,
      currentRoom: { state: 'cleared', contents: { opened: false } },
    });
  });

  it('always costs one turn, and succeeds for exactly the rooms that it lists', () => {
    fc.assert(
      fc.property(fc.string(), fc.nat(4), fc.nat(4), (seed, walked, target) => {
        const hero = explore(generate(CRYPT, seed));
        hero.walkTo(walked);
        const isListed = backtrackTargets(hero.dungeon).has(hero.idOf(target));
        const result = hero.backtrack(target);
        expect([result.success, isListed]).toEqual([target < walked, target < walked]);
        if (result.success) expect(result.value.explorationTurnsAdded).toBe(1);
      }),
      { seed: 5 },
    );
  });

  it('refuses a room that is unexplored or was fled', () => {
    const hero = inHalls();
    expect(hero.backtrack('store')).toMatchObject(refusal('ROOM_NOT_CLEARED'));
    hero.move('den');
    hero.flee();
    expect(hero.backtrack('den')).toMatchObject(refusal('ROOM_NOT_CLEARED'));
  });

  it('follows the tuning', () => {
    const hero = inHalls(tunedWith('backtracking', { turnCost: 3, requiresCleared: false }));
    hero.move('den');
    hero.flee();
    hero.move('store');
    expect(valueOf(hero.backtrack('den')).explorationTurnsAdded).toBe(3);
    expect(wayBack(hero.dungeon).targetRoomId).toBe(hero.idOf('hall'));
  });

  it('lists the cleared rooms, and knows which rooms are within reach', () => {
    const hero = inHalls();
    hero.move('store');
    hero.move('stairs');
    const { navigation, dungeon } = hero;
    const accessible = roomsOf(dungeon.floors[1]).filter((room) =>
      navigation.isRoomAccessible(dungeon, room.id),
    );
    expect(navigation.getClearedRooms(dungeon).map((room) => room.authoredId)).toEqual(['hall', 'store']);
    expect(accessible.map((room) => room.authoredId)).toEqual(['hall', 'store', 'stairs']);
    expect(navigation.getCurrentRoom(dungeon).authoredId).toBe('stairs');
  });
});

describe('fleeing', () => {
  it('goes back for nothing, and leaves the monster waiting with its wounds', () => {
    const hero = inHalls();
    hero.move('den');
    hero.endFight({ result: 'fled', wounds: 4 });
    expect(valueOf(hero.flee())).toMatchObject({
      explorationTurnsAdded: 0,
      currentRoom: { authoredId: 'hall' },
    });
    expect(valueOf(hero.move('den'))).toMatchObject({
      firstVisit: false,
      currentRoom: { state: 'entered', contents: { defeated: false, wounds: 4, bouts: 1 } },
    });
  });
});

describe('descending', () => {
  it('leads from a stairwell to the start of the next floor', () => {
    const hero = inHalls();
    hero.move('store');
    hero.move('stairs');
    const descent = valueOf(hero.descend({ dread: 20, dreadGained: 5 }));

    expect(descent).toMatchObject({ floorChanged: true, firstVisit: true, explorationTurnsAdded: 0 });
    expect(hero.dungeon).toMatchObject({
      currentFloor: 2,
      currentRoomId: hero.dungeon.floors[2].startRoomId,
    });
    expect(descent.events).toMatchObject([
      { type: 'ROOM_CLEARED', roomType: 'stairwell' },
      { type: 'FLOOR_DESCENDED', fromFloor: 1, toFloor: 2, dreadGained: 5 },
      { type: 'ROOM_ENTERED', floor: 2 },
    ]);
    expect(wayBack(hero.dungeon)).toBeNull();
  });

  it('is refused elsewhere, while the Watcher is awake, and at the bottom', () => {
    const hero = inHalls();
    expect(hero.descend()).toMatchObject(refusal('CANNOT_DESCEND'));
    hero.move('store');
    hero.move('stairs');
    expect(hero.navigation.descendFloor({ ...hero.dungeon, watcherActive: true })).toMatchObject(
      refusal('CANNOT_DESCEND'),
    );
    hero.descend();
    hero.walkTo(4);
    expect(hero.descend()).toMatchObject(refusal('CANNOT_DESCEND'));
  });
});
