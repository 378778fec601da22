import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { EMBLEMS } from '../../src-shared/emblems';

interface IconSet {
  readonly icons: Record<string, { readonly body: string } | undefined>;
}

const AUTHORS_FILE = new URL('./emblem-authors.tsv', import.meta.url);

function unusable(name: string, reason: string): Error {
  return new Error(`src-shared/emblems.ts lists "${name}", which ${reason}.`);
}

/** The outline of each named emblem, taken from the full icon set, which is ten times the size. */
export function emblemOutlines(names: readonly string[]): Record<string, string> {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json') as IconSet;
  return Object.fromEntries(
    names.map((name) => {
      const outline = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(icons[name]?.body ?? '')?.[1];
      if (!outline) throw unusable(name, 'is no single-path icon of game-icons.net');
      return [name, outline];
    }),
  );
}

/** The named emblems by who drew them. The licence asks for credit, so an emblem with no author stops the build. */
export function emblemsByAuthor(names: readonly string[]): Record<string, string[]> {
  const rows = readFileSync(AUTHORS_FILE, 'utf8').trim().split(/\r?\n/).slice(1);
  const authorsOf = new Map(rows.map((row) => row.split('\t')).map(([name, authors]) => [name, authors]));
  const credits: Record<string, string[]> = {};
  for (const name of names) {
    const authors = authorsOf.get(name);
    if (!authors) throw unusable(name, 'has no author in scripts/build/emblem-authors.tsv');
    for (const author of authors.split(',')) (credits[author] ??= []).push(name);
  }
  return credits;
}

const MODULES = new Map<string, (names: readonly string[]) => unknown>([
  ['\0virtual:emblems', emblemOutlines],
  ['\0virtual:emblem-credits', emblemsByAuthor],
]);

/** Serves the game's emblems, and the credit for them, to the renderer as modules. */
export function emblemBundle(): Plugin {
  return {
    name: 'emblem-bundle',
    resolveId: (id) => (MODULES.has(`\0${id}`) ? `\0${id}` : null),
    load(id) {
      const gather = MODULES.get(id);
      return gather ? `export default ${JSON.stringify(gather(EMBLEMS))};` : null;
    },
  };
}
