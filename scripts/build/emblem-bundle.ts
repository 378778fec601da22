import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { EMBLEMS } from '../../src-shared/emblems';

interface IconSet {
  readonly icons: Record<string, { readonly body: string } | undefined>;
}

const MODULE_ID = 'virtual:emblems';
const RESOLVED_ID = `\0${MODULE_ID}`;

/** The outline of each named emblem, taken from the full icon set, which is ten times the size. */
export function emblemOutlines(names: readonly string[]): Record<string, string> {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json') as IconSet;
  return Object.fromEntries(
    names.map((name) => {
      const outline = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(icons[name]?.body ?? '')?.[1];
      if (!outline)
        throw new Error(`src-shared/emblems.ts lists "${name}", which is no single-path game icon.`);
      return [name, outline];
    }),
  );
}

/** Serves the game's emblems to the renderer as one module. */
export function emblemBundle(): Plugin {
  return {
    name: 'emblem-bundle',
    resolveId: (id) => (id === MODULE_ID ? RESOLVED_ID : null),
    load: (id) => (id === RESOLVED_ID ? `export default ${JSON.stringify(emblemOutlines(EMBLEMS))};` : null),
  };
}
