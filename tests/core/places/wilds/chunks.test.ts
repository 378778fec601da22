import { describe, expect, it } from 'vitest';
import { createContentRegistry } from '../../../../src-main/core/content';
import { biomeSchema } from '../../../../src-main/core/content/schemas/biome';
import { moved, openWorld, pointsIn, squareAround } from '../../../../src-main/core/places/wilds';
import { unpackFog } from '../../../../src-main/core/places/wilds/land/fog';
import { chunkStats } from '../../../../src-main/presentation/wilds/chunk-stats';
import { contentWhere, WILDS, worldWhere } from '../../../support/worlds';
import { onFootWithDoorOpen } from './survey';

const AROUND_HOME = pointsIn(squareAround([0, 0], 2));

describe('neighbouring chunks', () => {
  const world = worldWhere('borders');
  const pairs = [...AROUND_HOME, ...pointsIn(squareAround([-70, -45], 1))].map((at) => ({
    own: chunkStats(world.chunkAt(at)),
    east: chunkStats(world.chunkAt(moved(at, 'east'))),
    south: chunkStats(world.chunkAt(moved(at, 'south'))),
  }));

  it('are 105 by 66, with four gates that can be walked to from the hub', () => {
    for (const { own } of pairs) {
      expect(own.tiles.map((row) => row.length)).toEqual(Array(66).fill(105));
      expect(own.gates.filter(onFootWithDoorOpen(own.tiles, own.hub).has)).toHaveLength(4);
    }
  });

  it('have gates that meet', () => {
    for (const { own, east, south } of pairs) {
      expect([own.gates[1], east.gates[3]]).toEqual([
        [104, east.gates[3]![1]],
        [0, own.gates[1]![1]],
      ]);
      expect([own.gates[2], south.gates[0]]).toEqual([
        [south.gates[0]![0], 65],
        [own.gates[2]![0], 0],
      ]);
    }
  });

  it.each(['#', '~'])('continue a %s over a border as often as within a chunk', (mark) => {
    const column = (tiles: readonly string[], x: number) => tiles.map((row) => row[x]).join('');
    const carriedOn = (edges: [string, string][]) => {
      const beyond = edges.flatMap(([near, far]) => [...far].filter((_, index) => near[index] === mark));
      expect(beyond.length).toBeGreaterThan(100);
      return beyond.filter((each) => each === mark).length / beyond.length;
    };
    const overBorders = pairs.flatMap(({ own, east, south }): [string, string][] => [
      [column(own.tiles, 104), column(east.tiles, 0)],
      [own.tiles[65]!, south.tiles[0]!],
    ]);
    const inside = pairs.flatMap(({ own }): [string, string][] => [
      [column(own.tiles, 103), column(own.tiles, 104)],
      [own.tiles[64]!, own.tiles[65]!],
    ]);
    expect(carriedOn(overBorders)).toBeGreaterThan(carriedOn(inside) - 0.07);
  });

  it('bridge the rivers that their trails cross', () => {
    expect(pairs.filter(({ own }) => own.tiles.some((row) => /~=|=~/.test(row))).length).toBeGreaterThan(5);
  });
});

it('generates the same chunks whatever the order of visits, and others from another seed', () => {
  const visit = (seed: string, order: typeof AROUND_HOME) => {
    const world = worldWhere(seed);
    return order.map((at) => JSON.stringify(world.chunkAt(at)));
  };
  const forwards = visit('order', AROUND_HOME);
  expect(visit('order', AROUND_HOME.toReversed()).toReversed()).toEqual(forwards);
  expect(forwards).not.toContain(visit('other', [[0, 0]])[0]);
});

it.each([{}, { strongholdChance: 1, maxMountainShare: 0.05 }])(
  'tells from afar the landmark that a chunk turns out to have, given %j',
  (wilds) => {
    const world = worldWhere('afar', wilds);
    const told = AROUND_HOME.map(world.landmarkOf);
    expect(told).toEqual(AROUND_HOME.map((at) => world.chunkAt(at).landmark));
    expect(new Set(told).size).toBeGreaterThan(2);
  },
);

it('lets a new biome claim land, and leaves the rest as it was', () => {
  const base = contentWhere();
  const wilds = base.get('wilds', WILDS);
  const ashes = biomeSchema.parse({ id: 'mod:ashes', name: 'Ashes' });
  const modded = createContentRegistry(
    {
      biome: [...base.all('biome'), ashes],
      wilds: [{ ...wilds, biomePool: [ashes.id, ...wilds.biomePool] }],
    },
    base.tuning,
  );
  const [before, after] = [openWorld('mod', WILDS, base), openWorld('mod', WILDS, modded)];
  const changed = pointsIn(squareAround([0, 0], 20)).filter((at) => before.biomeAt(at) !== after.biomeAt(at));
  expect(changed.length).toBeGreaterThan(80);
  expect(new Set(changed.map((at) => after.biomeAt(at).id))).toEqual(new Set([ashes.id]));
});

it('packs the fog of a whole chunk into under 200 characters', () => {
  const size = { width: 105, height: 66 };
  const fog = unpackFog('', size);
  fog.lookFrom([50, 30], 11);
  const reloaded = unpackFog(fog.pack(), size);
  expect(
    [
      [50, 30],
      [58, 30],
      [70, 30],
      [-1, 30],
    ].map(([x, y]) => reloaded.isSeen([x!, y!])),
  ).toEqual([true, true, false, false]);
  reloaded.reveal({ x: 0, y: 0, ...size });
  expect(reloaded.isSeen([104, 65])).toBe(true);
  expect(reloaded.pack().length).toBeLessThan(200);
});
