import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { proveDungeon } from '../../../../src-main/analysis/solver';
import { GENERATED_LAYOUTS } from '../../../../src-main/core/content';
import { dungeonStateSchema } from '../../../../src-main/core/places/dungeon/state';
import {
  CONTENT,
  dungeonWith,
  generate,
  reachable,
  roomsOf,
  seeds,
  tunedWith,
  typesOf,
} from '../../../support/dungeons';

const STEPS = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] };
const FORKED = { combatRooms: 5, treasureRooms: 2, eventRooms: 1, restRooms: 1 };
const ANY_START = tunedWith('generation', { guaranteeStartSafe: false });

const count = fc.oneof(fc.nat(2), fc.nat(12));
const anyFloor = fc.record({
  combatRooms: count,
  treasureRooms: count,
  eventRooms: count,
  restRooms: count,
  locks: fc.array(
    fc.record({ key: fc.constantFrom('red', 'green', 'blue'), locks: fc.constantFrom('exit', 'prize') }),
    { maxLength: 4 },
  ),
});

function expectSound(dungeon) {
  const floor = dungeon.floors[1];
  const rooms = roomsOf(floor);
  expect(dungeonStateSchema.parse(JSON.parse(JSON.stringify(dungeon)))).toStrictEqual(dungeon);
  expect(rooms.map((room) => room.layoutIndex)).toEqual(rooms.map((_, index) => index));
  expect(new Set(rooms.map(({ cell }) => `${cell.x},${cell.y}`)).size).toBe(rooms.length);
  expect(reachable(floor, floor.startRoomId).size).toBe(rooms.length);
  expect(rooms.filter((room) => !reachable(floor, room.id).has(floor.exitRoomId))).toEqual([]);

  const crooked = rooms.flatMap((room) =>
    room.connections.filter(({ targetRoomId, direction, key }) => {
      const { cell, connections } = floor.rooms[targetRoomId];
      const back = connections.filter((door) => door.targetRoomId === room.id && door.key === key);
      const [x, y] = STEPS[direction];
      return back.length !== 1 || cell.x !== room.cell.x + x || cell.y !== room.cell.y + y;
    }),
  );
  expect(crooked).toEqual([]);
}

const floorsOf = (floor: object, total = 200) => {
  const template = dungeonWith([floor]);
  return seeds(total).map((seed) => generate(template, seed).floors[1]);
};
const isDeadEnd = (floor, room) =>
  room.connections.length === 1 && room.id !== floor.startRoomId && room.id !== floor.exitRoomId;
const share = (list, matches) => list.filter(matches).length / list.length;

describe.each(GENERATED_LAYOUTS)('every %s floor', (layoutType) => {
  it('is connected, fits the grid, holds what was asked for and can be finished', () => {
    fc.assert(
      fc.property(
        anyFloor,
        fc.string(),
        fc.constantFrom(null, 'keeper'),
        fc.constantFrom(CONTENT, ANY_START),
        (asked, seed, bossId, content) => {
          const template = dungeonWith([{ ...asked, layoutType }], { bossId });
          const dungeon = generate(template, seed, { content });
          const floor = dungeon.floors[1];
          expectSound(dungeon);

          for (const type of ['combat', 'treasure', 'event', 'rest']) {
            expect(typesOf(floor).filter((each) => each === type)).toHaveLength(asked[`${type}Rooms`]);
          }
          if (content === CONTENT) expect(floor.rooms[floor.startRoomId].type).not.toBe('combat');
          const end = floor.rooms[floor.exitRoomId];
          expect(end.type).toBe(bossId ? 'boss' : 'stairwell');
          if (bossId)
            expect(end.connections.map((door) => floor.rooms[door.targetRoomId].type)).toEqual(['threshold']);
          // A small floor may have no door for some of its locks.
          const findings = proveDungeon(template, content, { seeds: [seed] });
          expect(findings.filter(({ code }) => code !== 'no-effect')).toEqual([]);
        },
      ),
      { seed: 4, numRuns: 200 },
    );
  });

  it('is sound at 500 rooms', () => {
    const huge = { layoutType, combatRooms: 200, treasureRooms: 100, eventRooms: 100, restRooms: 100 };
    expectSound(generate(dungeonWith([huge], { bossId: 'keeper' })));
  });

  it('cannot be finished without each key to its exit', () => {
    const locks = [{ key: 'red' }, { key: 'green' }];
    for (const floor of floorsOf({ ...FORKED, layoutType, locks }, 50)) {
      for (const key of ['base:red', 'base:green']) {
        expect(reachable(floor, floor.startRoomId, (door) => door.key !== key)).not.toContain(
          floor.exitRoomId,
        );
      }
    }
  });

  it('can hold a fight, or none, at any place between its start and its exit', () => {
    const floors = floorsOf({ ...FORKED, layoutType });
    for (let index = 1; index < 10; index++) {
      const types = floors.map((floor) => typesOf(floor)[index]).filter((type) => type !== 'stairwell');
      if (types.length < 50) continue;
      expect(share(types, (type) => type === 'combat')).toBeGreaterThan(0.05);
      expect(share(types, (type) => type === 'combat')).toBeLessThan(0.95);
    }
  });
});

describe('a linear floor', () => {
  it('joins each room to the one before and the one after', () => {
    for (const floor of floorsOf({ layoutType: 'linear' }, 20)) {
      const neighbours = roomsOf(floor).map((room) =>
        room.connections.map((door) => floor.rooms[door.targetRoomId].layoutIndex),
      );
      expect(neighbours).toEqual([[1], [0, 2], [1, 3], [2, 4], [3]]);
    }
  });
});

describe.each(['branching', 'loop'])('a %s floor', (layoutType) => {
  const floors = floorsOf({ ...FORKED, layoutType });

  it('has a way round one of its rooms, and so an exit that needs no clean sweep', () => {
    for (const floor of floors) {
      const avoidable = roomsOf(floor).filter(
        (room) =>
          room.connections.length > 1 &&
          room.id !== floor.startRoomId &&
          reachable(floor, floor.startRoomId, (door) => door.targetRoomId !== room.id).has(floor.exitRoomId),
      );
      expect(avoidable.length).toBeGreaterThanOrEqual(2);
    }
  });

  it('nearly always offers different types of room at a fork', () => {
    const forks = floors.flatMap((floor) =>
      roomsOf(floor)
        .map((room) =>
          room.connections
            .map((door) => floor.rooms[door.targetRoomId])
            .filter((next) => next.layoutIndex > room.layoutIndex),
        )
        .filter((ahead) => ahead.length > 1),
    );
    expect(share(forks, (ahead) => new Set(ahead.map((room) => room.type)).size > 1)).toBeGreaterThan(0.85);
  });

  it('mostly keeps a prize in a dead end, and always in a locked one', () => {
    const deadEnds = (list) =>
      list.flatMap((floor) => roomsOf(floor).filter((room) => isDeadEnd(floor, room)));
    expect(deadEnds(floors).length).toBeGreaterThanOrEqual(floors.length);
    expect(share(deadEnds(floors), (room) => room.type !== 'combat')).toBeGreaterThan(0.75);

    const locked = floorsOf({ ...FORKED, layoutType, locks: [{ key: 'red', locks: 'prize' }] });
    const vaults = deadEnds(locked).filter((room) => room.connections[0].key === 'base:red');
    expect(vaults).toHaveLength(locked.length);
    expect(vaults.map((room) => room.type)).not.toContain('combat');
  });
});
