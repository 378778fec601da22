import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { wayBack } from '../../../../src-main/core/places/dungeon/navigation/doors';
import { dungeonStateSchema } from '../../../../src-main/core/places/dungeon/state';
import { DIRECTIONS } from '../../../../src-shared/vocabulary';
import {
  dungeonWith,
  exit,
  explore,
  generate,
  roomNamed,
  roomsOf,
  STAIRS,
  typesOf,
} from '../../../support/dungeons';

const drawn = (rooms: object[], fields = {}) => generate(dungeonWith([{ rooms }], fields));
const blocked = (message: string) => ({ success: false, error: { code: 'PATH_BLOCKED', message } });
const cellsOf = (dungeon) =>
  Object.fromEntries(roomsOf(dungeon.floors[1]).map((room) => [room.authoredId, room.cell]));

describe('an authored room', () => {
  it('takes its type from what it holds, or is filled at random from its type', () => {
    const dungeon = drawn([
      { id: 'a', items: ['red'], dark: true },
      { id: 'b', monster: 'knight' },
      { id: 'c', chest: 'ornate', trapped: true },
      { id: 'd', event: 'well' },
      { id: 'e', type: 'rest', corrupted: true },
      { id: 'f', type: 'combat', passive: true },
      STAIRS,
    ]);
    expect(roomsOf(dungeon.floors[1])).toMatchObject([
      { authoredId: 'a', type: 'passage', dark: true, items: [{ templateId: 'base:red' }] },
      { type: 'combat', contents: { enemyTemplateId: 'base:knight', isElite: true, passive: false } },
      { type: 'treasure', contents: { chestType: 'ornate', trapped: true } },
      { type: 'event', contents: { eventTemplateId: 'base:well' } },
      { type: 'rest', contents: { restType: 'corrupted' } },
      {
        type: 'combat',
        contents: { enemyTemplateId: expect.stringMatching(/^base:(rat|ghoul|crab)$/), passive: true },
      },
      { type: 'stairwell', contents: { leadsToNextFloor: false } },
    ]);
    expect(dungeonStateSchema.parse(JSON.parse(JSON.stringify(dungeon)))).toStrictEqual(dungeon);
  });

  it('keeps its id when another is added before it', () => {
    const id = roomNamed(drawn([STAIRS]), 'stairs').id;
    expect(id).toMatch(/^room_[0-9a-v]{10}$/);
    expect(roomNamed(drawn([{ id: 'porch' }, STAIRS]), 'stairs').id).toBe(id);
  });

  it("may be a way out beside the floor's exit, and the floor may stand among generated ones", () => {
    const rooms = [
      STAIRS,
      { id: 'door', type: 'stairwell', extractOnly: true, exits: [exit('east', 'stairs')] },
    ];
    const hero = explore(generate(dungeonWith([{ start: 'door', rooms }, {}])));
    expect(hero.descend()).toMatchObject({ error: { code: 'CANNOT_DESCEND' } });
    hero.move('stairs');
    expect(hero.dungeon.floors[1].exitRoomId).toBe(hero.room().id);
    expect(hero.descend().success).toBe(true);
  });

  it("may hold the dungeon's boss, or its own", () => {
    const gate = { id: 'gate', type: 'threshold', exits: [exit('north', 'lair')] };
    const floors = [
      drawn([gate, { id: 'lair', type: 'boss' }], { bossId: 'keeper' }).floors[1],
      drawn([gate, { id: 'lair', type: 'boss', monster: 'keeper' }]).floors[1],
    ];
    for (const floor of floors) {
      expect(typesOf(floor)).toEqual(['threshold', 'boss']);
      expect(floor.rooms[floor.exitRoomId].contents.bossTemplateId).toBe('base:keeper');
    }
  });
});

describe('an exit', () => {
  it('is one door, whether it is stated from one end or both', () => {
    const hall = { id: 'hall', exits: [exit('up', 'stairs', { key: 'red' })] };
    expect(drawn([hall, { ...STAIRS, exits: [exit('down', 'hall')] }])).toEqual(drawn([hall, STAIRS]));
  });

  it.each([
    [
      { key: 'red' },
      { keys: ['base:red'], flags: [] },
      { kind: 'locked', key: 'base:red' },
      'The door is locked.',
    ],
    [
      { flag: 'up', shutText: 'Barred.' },
      { keys: [], flags: ['up'] },
      { kind: 'flag', flag: 'up', text: 'Barred.' },
      'Barred.',
    ],
  ])('with %o is shut from both sides until it is opened', (lock, passes, barrier, message) => {
    const hero = explore(drawn([{ id: 'hall' }, { ...STAIRS, exits: [exit('west', 'hall', lock)] }]));
    expect(hero.options()).toMatchObject([{ direction: 'east', barrier }]);
    expect(hero.move('stairs')).toMatchObject(blocked(message));

    hero.passes = passes;
    expect(hero.move('stairs').success).toBe(true);
    hero.passes = { keys: [], flags: [] };
    expect(hero.move('hall')).toMatchObject(blocked(message));
    expect(hero.backtrack('hall')).toMatchObject({ error: { code: 'PATH_BLOCKED' } });
  });

  it('that is one-way says so, and leaves no way to flee or go back', () => {
    const hero = explore(
      drawn([
        { id: 'ledge', exits: [exit('down', 'pit', { oneWay: true })] },
        { id: 'pit', monster: 'rat' },
        STAIRS,
      ]),
    );
    expect(hero.options()).toMatchObject([{ oneWay: true }]);
    hero.move('pit');
    expect(wayBack(hero.dungeon)).toBeNull();
    expect(hero.flee()).toMatchObject({ error: { code: 'PATH_BLOCKED' } });
    hero.endFight();
    expect(hero.options()).toEqual([]);
    expect(hero.backtrack('ledge')).toMatchObject({ error: { code: 'PATH_BLOCKED' } });
  });

  it('is no longer called one-way once a door back is open', () => {
    const climb = exit('up', 'ledge', { oneWay: true, flag: 'rope' });
    const hero = explore(
      drawn([
        { id: 'ledge', exits: [exit('down', 'stairs', { oneWay: true })] },
        { ...STAIRS, exits: [climb] },
      ]),
    );
    expect(hero.options()).toMatchObject([{ oneWay: true }]);
    hero.passes = { keys: [], flags: ['rope'] };
    expect(hero.options()).toMatchObject([{ oneWay: false }]);
  });

  it('that is guarded waits for the death of a passive monster, whose other doors work', () => {
    const hero = explore(
      drawn([
        { id: 'hall', exits: [exit('north', 'post')] },
        {
          id: 'post',
          monster: 'rat',
          passive: true,
          exits: [exit('east', 'stairs', { guarded: true }), exit('north', 'yard')],
        },
        { id: 'yard' },
        STAIRS,
      ]),
    );
    hero.move('post');
    expect(hero.move('stairs')).toMatchObject(blocked('A monster bars the way.'));
    expect(hero.move('yard').success).toBe(true);
    expect(roomNamed(hero.dungeon, 'post').state).toBe('entered');
    expect(hero.backtrack('hall')).toMatchObject({ error: { code: 'PATH_BLOCKED' } });

    hero.move('post');
    hero.endFight();
    expect(hero.move('stairs').success).toBe(true);
    expect(hero.backtrack('hall').success).toBe(true);
  });
});

describe('the map', () => {
  it('follows the compass, and puts a level that stairs lead to on the diagonal', () => {
    const rooms = [
      { id: 'hall', exits: [exit('west', 'porch'), exit('down', 'cellar'), exit('up', 'stairs')] },
      { id: 'porch' },
      { id: 'cellar', exits: [exit('east', 'bin')] },
      { id: 'bin' },
      STAIRS,
    ];
    expect(cellsOf(drawn(rooms))).toEqual({
      hall: { x: 0, y: 0 },
      porch: { x: -1, y: 0 },
      cellar: { x: 1, y: 1 },
      bin: { x: 2, y: 1 },
      stairs: { x: -1, y: -1 },
    });
  });

  it('pushes rooms apart where two would share a cell, and keeps every direction', () => {
    const rooms = [
      { id: 'a', exits: [exit('east', 'b'), exit('south', 'c')] },
      { id: 'b', exits: [exit('south', 'd')] },
      { id: 'c', exits: [exit('east', 'stairs')] },
      { id: 'd' },
      STAIRS,
    ];
    expect(cellsOf(drawn(rooms))).toEqual({
      a: { x: 0, y: 0 },
      b: { x: 2, y: 0 },
      c: { x: 0, y: 1 },
      d: { x: 2, y: 1 },
      stairs: { x: 1, y: 1 },
    });
  });

  it('gives every room a cell of its own, however the exits twist', () => {
    const doors = fc.uniqueArray(fc.tuple(fc.nat(24), fc.constantFrom(...DIRECTIONS)), {
      selector: ([to]) => to,
      maxLength: 5,
    });
    fc.assert(
      fc.property(fc.array(doors, { minLength: 25, maxLength: 25 }), (exitsByRoom) => {
        const rooms = exitsByRoom.map((exits, index) => ({
          id: `r${index}`,
          type: 'stairwell',
          exits: exits
            .filter(([to]) => to !== index)
            .map(([to, direction]) => exit(direction, `r${to}`, { oneWay: true })),
        }));
        expect(new Set(Object.values(cellsOf(drawn(rooms))).map(({ x, y }) => `${x},${y}`)).size).toBe(25);
      }),
      { seed: 6 },
    );
  });
});
