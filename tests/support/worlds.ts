import {
  type BiomeTemplate,
  CONTENT_FOLDERS,
  type ContentEntries,
  type ContentKind,
  createContentRegistry,
  type WildsTemplate,
} from '../../src-main/core/content';
import { openWorld } from '../../src-main/core/places/wilds';
import { shippedContent } from './content';

const shipped = shippedContent();

export const WILDS = 'base:wilds';

/** The shipped content, with some figures of the Wilds, or of every biome, changed. */
export function contentWhere(wilds: Partial<WildsTemplate> = {}, biomes: Partial<BiomeTemplate> = {}) {
  const kinds = Object.keys(CONTENT_FOLDERS) as ContentKind[];
  const entries: ContentEntries = {
    ...Object.fromEntries(kinds.map((kind) => [kind, shipped.all(kind)])),
    wilds: [{ ...shipped.get('wilds', WILDS), ...wilds }],
    biome: shipped.all('biome').map((biome) => ({ ...biome, ...biomes })),
  };
  return createContentRegistry(entries, shipped.tuning);
}

export function worldWhere(
  seed: string,
  wilds: Partial<WildsTemplate> = {},
  biomes: Partial<BiomeTemplate> = {},
) {
  return openWorld(seed, WILDS, contentWhere(wilds, biomes));
}
