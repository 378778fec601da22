import type { Point } from '../../../../../src-shared/commands/wilds';
import type { BiomeTemplate } from '../../../content';
import { clamp, type SeededRNG } from '../../../foundation';
import type { Land } from './land';
import type { DraftGrid, Tile } from './tiles';

type Climate = Pick<BiomeTemplate, 'mountains' | 'rivers' | 'growth' | 'boulders'>;

/** Over this many tiles each side of a border, one biome's climate turns into the next one's. */
const BLEND_TILES = 14;

/** How many tiles each kind of feature spans. */
const SPAN = { range: 38, crag: 11, river: 150, thicket: 15 } as const;
const CRAG_SHARE = 0.3;
const MEANDER = 0.06;
const WIDEST_RIVER = 0.065;

/** Lays down the mountains, rivers and growth of a chunk, from noise read at its place in the world. */
export function shapeTerrain(land: Land, chunk: Point, rng: SeededRNG): DraftGrid {
  const { chunkWidth: width, chunkHeight: height } = land.wilds;
  const column = (east: number): ((y: number) => Climate) => {
    const biome = (south: number): Climate => land.biomeAt([chunk[0] + east, chunk[1] + south]);
    return blendAcross(biome(-1), biome(0), biome(1), height);
  };
  const [western, own, eastern] = [column(-1), column(0), column(1)];

  const tiles: Tile[] = [];
  for (let y = 0; y < height; y++) {
    const climateAt = blendAcross(western(y), own(y), eastern(y), width);
    for (let x = 0; x < width; x++) {
      tiles.push(naturalTile(land, chunk[0] * width + x, chunk[1] * height + y, climateAt(x), rng));
    }
  }
  return { width, height, tiles };
}

function naturalTile(land: Land, x: number, y: number, climate: Climate, rng: SeededRNG): Tile {
  const crag = land.relief(x / SPAN.crag, y / SPAN.crag);
  const offCourse = land.rivers(x / SPAN.river, y / SPAN.river) + crag * MEANDER * CRAG_SHARE;
  if (Math.abs(offCourse) < climate.rivers * WIDEST_RIVER) return 'chasm';

  const relief = land.relief(x / SPAN.range, y / SPAN.range) * (1 - CRAG_SHARE) + crag * CRAG_SHARE;
  if (clamp(0.5 + relief, 0, 1) < climate.mountains) return 'mountain';

  const scatter = rng.next();
  if (scatter < climate.boulders) return 'boulder';
  const thicket = land.growth(x / SPAN.thicket, y / SPAN.thicket);
  return scatter < climate.growth * (1 + 1.5 * thicket) ? 'growth' : 'ground';
}

/** The climate along one axis of a chunk: its own in the middle, and half its neighbour's at either border. */
function blendAcross(before: Climate, own: Climate, after: Climate, length: number): (at: number) => Climate {
  return (at) => {
    const fromBorder = Math.min(at, length - 1 - at) + 0.5;
    if (fromBorder >= BLEND_TILES) return own;
    const neighbour = at < length / 2 ? before : after;
    const share = (1 - fromBorder / BLEND_TILES) / 2;
    return {
      mountains: mix(own.mountains, neighbour.mountains, share),
      rivers: mix(own.rivers, neighbour.rivers, share),
      growth: mix(own.growth, neighbour.growth, share),
      boulders: mix(own.boulders, neighbour.boulders, share),
    };
  };
}

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}
