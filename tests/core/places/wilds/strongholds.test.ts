import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { wildsSchema } from '../../../../src-main/core/content/schemas/wilds';
import { generateChunk, pointsIn, squareAround } from '../../../../src-main/core/places/wilds';
import { rollsStronghold } from '../../../../src-main/core/places/wilds/land/chunk';
import { type ChunkStats, chunkStats } from '../../../../src-main/presentation/wilds/chunk-stats';
import { worldWhere } from '../../../support/worlds';
import {
  buildingsOn,
  byAnyMeansButTheDoor,
  footprintOn,
  onFootWithDoorLocked,
  onFootWithDoorOpen,
  spotsMarked,
} from './survey';

const isLocked = ({ tiles }: ChunkStats) => tiles.some((row) => row.includes('+'));

function hasThreeOutbuildings({ tiles }: ChunkStats) {
  return buildingsOn(tiles).length >= 4;
}

function isSealedWithItsKeyOutside({ tiles, hub, keys, bonusLootSpots }: ChunkStats) {
  const inside = byAnyMeansButTheDoor(tiles, bonusLootSpots[0]!);
  const flagstonesInside = spotsMarked(tiles, /_/g).filter(inside.has).length;
  return (
    inside.size === flagstonesInside &&
    spotsMarked(tiles, /\+/g).length === 1 &&
    keys.length === 1 &&
    keys.every(onFootWithDoorLocked(tiles, hub).has)
  );
}

function isAllReachable({ tiles, hub, gates, keys, bonusLootSpots }: ChunkStats) {
  const wanted = [...gates, ...keys, ...bonusLootSpots, ...spotsMarked(tiles, /_/g)];
  return wanted.every(onFootWithDoorOpen(tiles, hub).has);
}

describe('over a thousand strongholds of the shipped Wilds', () => {
  const strongholds: (ChunkStats & { seed: string })[] = [];
  let rolled = 0;
  const failing = (among: typeof strongholds, holds: (chunk: ChunkStats) => boolean) =>
    among.filter((chunk) => !holds(chunk)).map(({ seed, chunk }) => `--seed ${seed} --chunk ${chunk.join()}`);
  const shareOf = (among: typeof strongholds, holds: (chunk: ChunkStats) => boolean) =>
    among.filter(holds).length / among.length;

  beforeAll(() => {
    for (let index = 0; strongholds.length < 1000; index++) {
      const seed = `promise-${index}`;
      const world = worldWhere(seed);
      for (const at of pointsIn(squareAround([0, 0], 4)).filter((each) => rollsStronghold(world, each))) {
        rolled++;
        const stats = chunkStats(generateChunk(world, at));
        if (stats.overworldStrongholdCount > 0) strongholds.push({ ...stats, seed });
      }
    }
  });

  it('each has at least three outbuildings', () => {
    expect(failing(strongholds, hasThreeOutbuildings)).toEqual([]);
    const counts = new Set(strongholds.map((chunk) => chunk.overworldStrongholdBuildingCount - 1));
    expect([...counts].sort()).toEqual([3, 4, 5, 6]);
  });

  it('a locked keep can be entered only by its door, and its key lies outside', () => {
    const locked = strongholds.filter(isLocked);
    expect(locked.length).toBeGreaterThan(400);
    expect(failing(locked, isSealedWithItsKeyOutside)).toEqual([]);
    expect(failing(strongholds, (chunk) => isLocked(chunk) || chunk.keys.length === 0)).toEqual([]);
  });

  it('every gate, cache, key and building can be reached from the hub', () => {
    expect(failing(strongholds, isAllReachable)).toEqual([]);
  });

  it('the counters equal what is on the tiles', () => {
    const countsTruly = (chunk: ChunkStats) => {
      const { left, right, top, bottom } = footprintOn(chunk.tiles);
      const graded = chunk.tiles.slice(top, bottom + 1).map((row) => row.slice(left, right + 1));
      return (
        chunk.overworldStrongholdWallTiles === spotsMarked(graded, /#/g).length &&
        chunk.overworldStrongholdBuildingCount === buildingsOn(chunk.tiles).length &&
        chunk.overworldStrongholdCacheCount === new Set(chunk.bonusLootSpots.map(String)).size &&
        chunk.bonusLootSpots.every(([x, y]) => chunk.tiles[y]![x] === '_')
      );
    };
    expect(failing(strongholds, countsTruly)).toEqual([]);
  });

  it('each stands 7 or more tiles from every gate', () => {
    const keepsItsDistance = ({ tiles, gates }: ChunkStats) => {
      const { left, right, top, bottom } = footprintOn(tiles);
      return gates.every(([x, y]) => Math.max(left - x, x - right, top - y, y - bottom) >= 7);
    };
    expect(failing(strongholds, keepsItsDistance)).toEqual([]);
  });

  it('locks grow more common with danger, up to 52%', () => {
    const shallow = strongholds.filter(({ depth }) => depth <= 5);
    const deep = strongholds.filter(({ depth }) => depth >= 10);
    expect(shareOf(shallow, isLocked)).toBeCloseTo(0.35, 0.7);
    expect(shareOf(deep, isLocked)).toBeCloseTo(0.52, 1);
  });

  it('about 15% have a second cache', () => {
    expect(shareOf(strongholds, (chunk) => chunk.bonusLootSpots.length === 2)).toBeCloseTo(0.15, 1.2);
  });

  it('nearly every chunk that rolls one has ground for it, so frequency follows the roll', () => {
    expect(strongholds.length / rolled).toBeGreaterThan(0.95);
  });
});

describe('the survey', () => {
  const world = worldWhere(
    'survey',
    { strongholdChance: 1, lockChance: 1, maxLockChance: 1 },
    { strongholdFactor: 1 },
  );
  const chunk = generateChunk(world, [1, 0]);
  const sound = chunkStats(chunk);
  const altered = (x: number, y: number, mark: string) => ({
    ...sound,
    tiles: sound.tiles.map((row, index) => (index === y ? row.slice(0, x) + mark + row.slice(x + 1) : row)),
  });

  it('notices a keep with a corner missing', () => {
    const { x, y } = chunk.stronghold!.keep.bounds;
    expect(isSealedWithItsKeyOutside(sound)).toBe(true);
    expect(isSealedWithItsKeyOutside(altered(x, y, '%'))).toBe(false);
  });

  it('notices a door that is walled up', () => {
    expect(isAllReachable(sound)).toBe(true);
    expect(isAllReachable(altered(...chunk.stronghold!.keep.door, 'O'))).toBe(false);
  });
});

it('keeps its promises under any figures that a pack may set', () => {
  const share = fc.constantFrom(0, 0.05, 0.5, 1);
  const atOrBetween = (min: number, max: number) =>
    fc.oneof(fc.constantFrom(min, max), fc.integer({ min, max }));
  const figures = fc.record({
    chunkWidth: atOrBetween(80, 200),
    chunkHeight: atOrBetween(48, 200),
    footprintWidth: atOrBetween(31, 61),
    footprintHeight: atOrBetween(23, 41),
    gateClearance: atOrBetween(3, 30),
    outbuildings: atOrBetween(3, 20),
    trailMonsters: atOrBetween(0, 20),
    maxChasmShare: share,
    maxMountainShare: share,
    secondCacheChance: share,
  });
  const biome = fc.record({ mountains: share, rivers: share, boulders: share, weight: share });
  let built = 0;
  fc.assert(
    fc.property(fc.string(), figures, biome, (seed, wilds, land) => {
      wildsSchema.parse({ id: 'wilds', name: 'Wilds', biomePool: ['plains'], ...wilds });
      const world = worldWhere(seed, { ...wilds, strongholdChance: 1 }, { ...land, strongholdFactor: 1 });
      const chunk = chunkStats(generateChunk(world, [-3, 2]));
      expect(isAllReachable(chunk)).toBe(true);
      if (chunk.overworldStrongholdCount === 0) return;
      built++;
      expect(hasThreeOutbuildings(chunk)).toBe(true);
      if (isLocked(chunk)) expect(isSealedWithItsKeyOutside(chunk)).toBe(true);
    }),
    { seed: 6, numRuns: 80 },
  );
  expect(built).toBeGreaterThan(20);
});
