import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { proveDungeon } from '../../../src-main/analysis/solver';
import { dungeonSchema, floorCountOf } from '../../../src-main/core/content';
import { dungeonStateSchema } from '../../../src-main/core/places/dungeon/state';
import { DIRECTIONS, ROOM_TYPES } from '../../../src-shared/vocabulary';
import { CONTENT, exit, generate, STAIRS } from '../../support/dungeons';

const parse = (floor: object, fields = {}) =>
  dungeonSchema.safeParse({ id: 'test', name: 'Test', floors: [{ floor: 1, ...floor }], ...fields });
const hall = (fields: object) => ({ rooms: [{ id: 'hall', ...fields }, STAIRS] });
const fromBothEnds = (near: object, direction: string, far: object) => ({
  rooms: [
    { id: 'hall', exits: [exit('north', 'stairs', near)] },
    { ...STAIRS, exits: [exit(direction, 'hall', far)] },
  ],
});

describe('a dungeon is refused, at the field at fault,', () => {
  it.each([
    [
      'an exit to nowhere',
      hall({ exits: [exit('north', 'stars')] }),
      {},
      'rooms.0.exits.0.to',
      'no room "stars"',
    ],
    ['an unknown start', { ...hall({}), start: 'porch' }, {}, 'start', 'no room "porch"'],
    ['a start on a generated floor', { start: 'hall' }, {}, 'start', 'lists its rooms'],
    ['rooms on a generated floor', { ...hall({}), layoutType: 'loop' }, {}, 'layoutType', '"authored"'],
    ['an authored floor with no rooms', { layoutType: 'authored' }, {}, 'layoutType', 'at least one room'],
    ['two things in a room', hall({ monster: 'rat', chest: 'locked' }), {}, 'rooms.0.chest', 'one thing'],
    [
      'a monster on the stairs',
      hall({ type: 'stairwell', monster: 'rat' }),
      {},
      'rooms.0.monster',
      'one thing',
    ],
    ['a passage that lies', hall({ seems: 'rest' }), {}, 'rooms.0.seems', 'never disguised'],
    ['a lie that is true', hall({ type: 'rest', seems: 'rest' }), {}, 'rooms.0.seems', 'no lie'],
    ['nothing to be passive', hall({ passive: true }), {}, 'rooms.0.passive', 'with a monster'],
    [
      'a guard that is not there',
      hall({ exits: [exit('north', 'stairs', { guarded: true })] }),
      {},
      'rooms.0.exits.0.guarded',
      'No monster',
    ],
    [
      'ends that face different ways',
      fromBothEnds({}, 'east', {}),
      {},
      'rooms.1.exits.0.direction',
      'leads south',
    ],
    [
      'ends with different keys',
      fromBothEnds({ key: 'red' }, 'south', { key: 'blue' }),
      {},
      'rooms.1.exits.0.key',
      '"red"',
    ],
    [
      'a door that is one-way at one end',
      fromBothEnds({ oneWay: true }, 'south', {}),
      {},
      'rooms.1.exits.0.to',
      'one end only',
    ],
    ['no way out', { rooms: [{ id: 'hall' }] }, {}, 'rooms', 'no way out'],
    ['no way down', { rooms: [{ ...STAIRS, extractOnly: true }] }, { floorCount: 2 }, 'rooms', 'no way down'],
    ['no room for the boss', hall({}), { bossId: 'keeper' }, 'rooms', 'type "boss"'],
    ['no boss for the room', hall({ type: 'boss' }), {}, 'rooms.0.type', 'bossId'],
    ['a boss above the last floor', hall({ type: 'boss' }), { floorCount: 2 }, 'rooms.0.type', 'last floor'],
    ['a floor past floorCount', { floor: 3 }, { floorCount: 2 }, 'floor', 'floorCount is 2'],
    ['too many rooms', { combatRooms: 300, restRooms: [1, 201] }, {}, 'combatRooms', '501 rooms'],
  ])('for %s', (_, floor, fields, path, words) => {
    const issues = parse(floor, fields).error?.issues.map((issue) => [issue.path.join('.'), issue.message]);
    expect(issues).toEqual([[`floors.0.${path}`, expect.stringContaining(words)]]);
  });
});

describe('a dungeon that is accepted', () => {
  it('has as many floors as it lists, or five', () => {
    expect(floorCountOf(parse({ floor: 3 }).data)).toBe(3);
    expect(floorCountOf(parse({}, { floors: [] }).data)).toBe(5);
  });

  it('always generates, and can be put to the solver', () => {
    const rarely = <Value>(value: fc.Arbitrary<Value>) =>
      fc.oneof({ arbitrary: fc.constant(undefined), weight: 6 }, value);
    const roomId = fc.constantFrom('a', 'b', 'stairs');
    const anyExit = fc.record({
      direction: fc.constantFrom(...DIRECTIONS),
      to: roomId,
      oneWay: fc.boolean(),
      key: rarely(fc.constantFrom('red', 'coin')),
      guarded: rarely(fc.boolean()),
    });
    const anyRoom = (id: string, type = rarely(fc.constantFrom(...ROOM_TYPES))) =>
      fc.record({
        id: fc.constant(id),
        type,
        monster: rarely(fc.constantFrom('rat', 'keeper')),
        chest: rarely(fc.constant('locked')),
        extractOnly: rarely(fc.boolean()),
        exits: fc.array(anyExit, { maxLength: 1 }),
      });
    const anyDungeon = fc.record({
      start: rarely(roomId),
      rooms: fc.tuple(anyRoom('a'), anyRoom('b'), anyRoom('stairs', fc.constantFrom('stairwell', 'boss'))),
      bossId: fc.constantFrom(undefined, null, 'keeper'),
      floorCount: rarely(fc.constant(2)),
    });

    const accepted = fc
      .sample(anyDungeon, { seed: 7, numRuns: 2000 })
      .flatMap(({ start, rooms, ...fields }) => parse({ start, rooms }, fields).data ?? []);
    expect(accepted.length).toBeGreaterThan(100);
    for (const template of accepted) {
      expect(dungeonStateSchema.safeParse(generate(template)).error).toBeUndefined();
      expect(() => proveDungeon(template, CONTENT, { seeds: 1 })).not.toThrow();
    }
  });
});
