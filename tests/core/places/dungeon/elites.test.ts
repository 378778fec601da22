import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { calculateEliteChance, promoteEveryFloor } from '../../../../src-main/core/places/dungeon';
import {
  CONTENT,
  CRYPT,
  dungeonWith,
  explore,
  generate,
  monstersOf,
  seeds,
  tunedWith,
  TUNING,
} from '../../../support/dungeons';

function eliteShare(floor: object, options = {}, fields = {}) {
  const template = dungeonWith([{ combatRooms: 50, ...floor }], fields);
  const rooms = seeds(100).flatMap((seed) => monstersOf(generate(template, seed, options).floors[1]));
  return rooms.filter((room) => room.isElite).length / rooms.length;
}

describe('calculateEliteChance', () => {
  it('runs from 5% at no Dread to 25% at 100', () => {
    expect([0, 50, 100].map((dread) => calculateEliteChance(dread).toFixed(2))).toEqual([
      '0.05',
      '0.15',
      '0.25',
    ]);
  });

  it('stays within those bounds at any Dread', () => {
    fc.assert(
      fc.property(fc.double({ noNaN: true }), (dread) => {
        const chance = calculateEliteChance(dread);
        return chance >= 0.05 && chance <= 0.25;
      }),
      { seed: 3 },
    );
  });

  it("is never under the floor's own chance, and is only that when scaling is off", () => {
    const scaling = TUNING.dungeon.dreadEliteScaling;
    expect(calculateEliteChance(0, 0.1)).toBe(0.1);
    expect(calculateEliteChance(100, 0.1, { ...scaling, enabled: false })).toBe(0.1);
    expect(calculateEliteChance(40, 0, { ...scaling, scalingStart: 40 })).toBe(0.05);
    expect(calculateEliteChance(60, 0, { ...scaling, dreadThreshold: 60 })).toBe(0.25);
  });
});

describe('elites', () => {
  it.each([
    [0.1, 0, 0.1],
    [0.01, 0, 0.05],
    [0.1, 50, 0.15],
    [0.1, 100, 0.25],
    [0.6, 100, 0.6],
  ])('with a chance of %d at Dread %d hold %d of the rooms', (eliteChance, dread, share) => {
    expect(Math.abs(eliteShare({ eliteChance }, { dread }) - share)).toBeLessThan(0.02);
  });

  it('never appear on a floor whose chance is 0, or whose pool has none', () => {
    expect(eliteShare({ eliteChance: 0 }, { dread: 100 })).toBe(0);
    expect(eliteShare({ eliteChance: 1 }, {}, { elitePool: [] })).toBe(0);
    expect(eliteShare({ eliteChance: 1 })).toBe(1);
  });

  it('follow the tuning', () => {
    const content = tunedWith('dreadEliteScaling', { maxChance: 1 });
    expect(eliteShare({ eliteChance: 0.1 }, { content, dread: 100 })).toBe(1);
  });

  it('are only ever added by more Dread, and come from the elite pool', () => {
    for (const seed of seeds(100)) {
      const [calm, shaken] = [30, 80].map((dread) =>
        monstersOf(promoteEveryFloor(generate(CRYPT, seed), dread).floors[5]),
      );
      calm.forEach((room, index) => {
        if (room.isElite || !shaken[index].isElite)
          expect(shaken[index].enemyTemplateId).toBe(room.enemyTemplateId);
        expect(CONTENT.get('monster', shaken[index].enemyTemplateId).type).toBe(
          shaken[index].isElite ? 'elite' : 'basic',
        );
      });
    }
  });

  it('are settled by the Dread on arrival, one floor at a time', () => {
    const generated = generate(dungeonWith([{}, { combatRooms: 60 }, { combatRooms: 60 }]));
    const hero = explore(generated);
    hero.walkTo(4);
    hero.descend({ dread: 90 });

    const elitesOn = (dungeon, floor) =>
      monstersOf(dungeon.floors[floor]).filter((room) => room.isElite).length;
    expect(elitesOn(hero.dungeon, 2)).toBe(elitesOn(promoteEveryFloor(generated, 90), 2));
    expect(elitesOn(hero.dungeon, 2)).toBeGreaterThan(elitesOn(generated, 2));
    expect(hero.dungeon.floors[3]).toEqual(generated.floors[3]);
  });

  it.each([
    ['both pools have one', {}],
    ['only a basic is', { elitePool: ['alpha'] }],
    ['only an elite is', { monsterPool: ['ghoul'] }],
  ])('leave an armoured monster on a floor that promises one, where %s', (_, pools) => {
    const template = dungeonWith([{ hasArmoredEnemies: true, eliteChance: 0.1 }], pools);
    for (const seed of seeds(100)) {
      for (const dread of [0, 100]) {
        const rooms = monstersOf(generate(template, seed, { dread }).floors[1]);
        expect(rooms).toHaveLength(2);
        expect(rooms.some((room) => CONTENT.get('monster', room.enemyTemplateId).armor > 0)).toBe(true);
      }
    }
  });
});
