import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import type { Point } from '../../../../../src-shared/commands/wilds';
import type { BiomeTemplate, ContentRegistry, WildsTemplate } from '../../../content';
import { createRNG, type SeededRNG, sortedById } from '../../../foundation';

/** What all the chunks of one seed share: noise that runs on across their borders, and the map of biomes. */
export interface Land {
  readonly wilds: WildsTemplate;
  readonly keepKey: string;
  readonly rng: SeededRNG;
  readonly relief: NoiseFunction2D;
  readonly rivers: NoiseFunction2D;
  readonly growth: NoiseFunction2D;
  readonly biomeAt: (chunk: Point) => BiomeTemplate;
}

/** A biome's region is about this many chunks across. */
const BIOME_SPAN = 6;

export function createLand(seed: string, wilds: WildsTemplate, content: ContentRegistry): Land {
  const rng = createRNG(seed).stream('wilds');
  const biomes = sortedById([...new Set(wilds.biomePool)].map((id) => content.get('biome', id)));
  return {
    wilds,
    keepKey: wilds.keepKey ?? content.tuning.defaults.keepKey,
    rng,
    relief: noiseField(rng.stream('relief')),
    rivers: noiseField(rng.stream('rivers')),
    growth: noiseField(rng.stream('growth')),
    biomeAt: mapBiomes(biomes, rng.stream('biomes')),
  };
}

/** Simplex noise is 0 at its origin for every seed, which would put a river through every home. */
export function noiseField(rng: SeededRNG): NoiseFunction2D {
  const noise = createNoise2D(() => rng.next());
  const east = rng.next() * 64;
  const south = rng.next() * 64;
  return (x, y) => noise(x + east, y + south);
}

/** Each biome bids for a chunk with noise of its own, so a pack's new biome changes only the chunks that it wins. */
function mapBiomes(biomes: readonly BiomeTemplate[], rng: SeededRNG): Land['biomeAt'] {
  const bidders = biomes.map((biome) => ({ biome, noise: noiseField(rng.stream(biome.id)) }));
  return ([x, y]) => {
    const bids = bidders.map(({ biome, noise }) => ({
      biome,
      // The root keeps a biome of half the weight from being outbid everywhere.
      bid: (1 + noise(x / BIOME_SPAN, y / BIOME_SPAN)) * Math.sqrt(Math.sqrt(biome.weight)),
    }));
    return bids.reduce((best, next) => (next.bid > best.bid ? next : best)).biome;
  };
}
