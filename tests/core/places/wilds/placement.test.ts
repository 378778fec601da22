import { describe, expect, it } from 'vitest';
import {
  dangerAt,
  generateChunk,
  manhattan,
  pointsIn,
  squareAround,
  within,
} from '../../../../src-main/core/places/wilds';
import { rollsStronghold } from '../../../../src-main/core/places/wilds/land/chunk';
import { centreOf } from '../../../../src-main/core/places/wilds/land/geometry';
import { isFitToBuildOn } from '../../../../src-main/core/places/wilds/land/stronghold/footprint';
import {
  type DraftGrid,
  setTile,
  type Tile,
  tileAt,
} from '../../../../src-main/core/places/wilds/land/tiles';
import { nearestStronghold } from '../../../../src-main/core/places/wilds/land/world';
import type { Point } from '../../../../src-shared/commands/wilds';
import { worldWhere } from '../../../support/worlds';

const { wilds } = worldWhere('figures');

it('danger is 0 at home, then 1 + 2 for each chunk away, up to 61', () => {
  const chunks: Point[] = [
    [0, 0],
    [1, 0],
    [-2, 1],
    [0, -12],
    [40, 40],
  ];
  expect(chunks.map((chunk) => dangerAt(chunk, wilds))).toEqual([0, 3, 7, 25, 61]);
});

describe('the roll for a stronghold', () => {
  const rolls = Array.from({ length: 300 }, (_, seed) => worldWhere(`frequency-${seed}`)).flatMap((world) =>
    pointsIn(squareAround([0, 0], 6)).map((at) => ({
      danger: dangerAt(at, wilds),
      biome: world.biomeAt(at),
      hit: rollsStronghold(world, at),
    })),
  );

  /** How many standard deviations the hits lie from what the chances add up to. */
  function deviation(sample: typeof rolls, chanceOf: (roll: (typeof rolls)[number]) => number) {
    const expected = sample.reduce((total, roll) => total + chanceOf(roll), 0);
    return Math.abs(sample.filter(({ hit }) => hit).length - expected) / Math.sqrt(expected);
  }

  it('never succeeds at home', () => {
    expect(rolls.filter(({ danger, hit }) => danger === 0 && hit)).toEqual([]);
  });

  it.each([
    [3, 0.15],
    [5, 0.17],
    [9, 0.21],
    [13, 0.24],
    [21, 0.24],
  ])('at danger %i has a chance of %f', (danger, chance) => {
    const sample = rolls.filter((roll) => roll.danger === danger);
    expect(deviation(sample, ({ biome }) => chance * biome.strongholdFactor)).toBeLessThan(3);
  });

  it.each(
    Object.entries({
      badlands: 1.25,
      highlands: 1.2,
      plains: 1.1,
      forest: 0.95,
      coast: 0.9,
      swamp: 0.9,
      tundra: 0.7,
      desert: 0.6,
    }),
  )('in %s is multiplied by %f', (name, factor) => {
    const sample = rolls.filter(({ biome, danger }) => biome.id === `base:${name}` && danger >= 12);
    expect(sample.length).toBeGreaterThan(2000);
    expect(deviation(sample, () => 0.24 * factor)).toBeLessThan(3);
  });
});

describe('a footprint', () => {
  const footprint = { x: 10, y: 10, width: 40, height: 25 };

  function isFit({ gate = [104, 30] as Point, tile = 'ground' as Tile, count = 0 }) {
    const grid: DraftGrid = { width: 105, height: 66, tiles: Array<Tile>(105 * 66).fill('ground') };
    for (const point of pointsIn(footprint).slice(0, count)) setTile(grid, point, tile);
    return isFitToBuildOn(grid, footprint, { hub: [80, 50], gates: [gate] }, wilds);
  }

  it('may come within 7 tiles of a gate, and no nearer', () => {
    expect([isFit({ gate: [20, 3] }), isFit({ gate: [20, 4] })]).toEqual([true, false]);
  });

  it('may be 5% chasm, and no more', () => {
    expect([isFit({ tile: 'chasm', count: 50 }), isFit({ tile: 'chasm', count: 51 })]).toEqual([true, false]);
  });

  it('may be 55% mountain, and no more', () => {
    expect([isFit({ tile: 'mountain', count: 550 }), isFit({ tile: 'mountain', count: 551 })]).toEqual([
      true,
      false,
    ]);
  });
});

describe('a stronghold', () => {
  const world = worldWhere('shape', { strongholdChance: 1 }, { strongholdFactor: 1 });
  const built = pointsIn({ x: 1, y: -3, width: 5, height: 6 }).flatMap((at) => {
    const chunk = generateChunk(world, at);
    return chunk.stronghold ? [{ chunk, ...chunk.stronghold }] : [];
  });

  it('has an open door in its breach, a spur trail at its entrance, and its keep set back', () => {
    expect(built.length).toBeGreaterThan(25);
    for (const { chunk, breach, entrance, keep, footprint } of built) {
      expect(tileAt(chunk, breach)).toBe('openDoor');
      expect(tileAt(chunk, entrance)).toMatch(/trail|bridge/);
      expect(manhattan(centreOf(keep.bounds), breach)).toBeGreaterThan(
        manhattan(centreOf(footprint), breach),
      );
    }
  });

  it('spaces its outbuildings by a disc, and holds gold, food and a guard', () => {
    for (const { chunk, outbuildings } of built) {
      const centres = outbuildings.map(({ bounds }) => centreOf(bounds));
      expect(
        centres.filter((one) => centres.some((other) => other !== one && within(one, other, 5))),
      ).toEqual([]);
      expect(chunk.sites.map(({ id }) => id)).toEqual(expect.arrayContaining(['gold', 'food', 'guard']));
      expect(new Set(chunk.sites.map(({ at }) => at.join())).size).toBe(chunk.sites.length);
    }
  });
});

it('the nearest stronghold is within three chunks of home on nearly every seed', () => {
  const distances = Array.from({ length: 60 }, (_, seed) =>
    manhattan(
      nearestStronghold(worldWhere(`rumour-${seed}`), [0, 0], 0, () => true)!,
      [0, 0],
    ),
  );
  expect(distances.filter((distance) => distance <= 3).length).toBeGreaterThanOrEqual(57);
});
