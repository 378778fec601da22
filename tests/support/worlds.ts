import { createContentRegistry, type ContentEntries } from '../../src-main/core/content/registry';
import type { BiomeTemplate } from '../../src-main/core/content/schemas/biome';
import { CONTENT_FOLDERS, type ContentKind } from '../../src-main/core/content/schemas/fields';
import type { WildsTemplate } from '../../src-main/core/content/schemas/wilds';
import { openWorld } from '../../src-main/core/overworld';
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
