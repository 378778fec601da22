import { sortedById } from '../foundation';
import type { Templates } from './schemas';
import type { ContentKind } from './schemas/fields';
import type { Tuning } from './tuning';

export const BASE_PACK_ID = 'base';

/** Entries by kind, with full ids throughout. A kind that is left out has none. */
export type ContentEntries = { readonly [Kind in ContentKind]?: readonly Templates[Kind][] };

/** Everything that the rules read and never change: the loaded entries, and the tuning. */
export interface ContentRegistry {
  readonly tuning: Tuning;
  /** Looks up a full id, or a bare one in the base pack. */
  find<Kind extends ContentKind>(kind: Kind, id: string): Templates[Kind] | undefined;
  /** As `find`, for an id that the loader has checked. A miss is a bug, and throws. */
  get<Kind extends ContentKind>(kind: Kind, id: string): Templates[Kind];
  /** Those that are not disabled, sorted by id. */
  all<Kind extends ContentKind>(kind: Kind): readonly Templates[Kind][];
  /** As `all`, with the disabled ones, which a player may own and another entry may name. */
  withDisabled<Kind extends ContentKind>(kind: Kind): readonly Templates[Kind][];
}

interface Shelf<Entry> {
  readonly sorted: readonly Entry[];
  readonly enabled: readonly Entry[];
  /** The base pack's entries are here under their bare ids too. */
  readonly byId: ReadonlyMap<string, Entry>;
}

interface Listed {
  readonly id: string;
  readonly disabled?: boolean | undefined;
}

function shelve<Entry extends Listed>(entries: readonly Entry[]): Shelf<Entry> {
  const full = new Map(sortedById(entries).map((entry) => [entry.id, entry]));
  const prefix = `${BASE_PACK_ID}:`;
  const bare = [...full].flatMap(([id, entry]) =>
    id.startsWith(prefix) ? [[id.slice(prefix.length), entry] as const] : [],
  );
  const sorted = [...full.values()];
  return { sorted, enabled: sorted.filter(({ disabled }) => !disabled), byId: new Map([...bare, ...full]) };
}

type Index = { [Kind in ContentKind]?: Shelf<Templates[Kind]> };

export function createContentRegistry(entries: ContentEntries, tuning: Tuning): ContentRegistry {
  const index: Index = {};

  function shelf<Kind extends ContentKind>(kind: Kind): Shelf<Templates[Kind]> {
    const shelves: { [Key in Kind]?: Shelf<Templates[Key]> } = index;
    return (shelves[kind] ??= shelve<Templates[Kind]>(entries[kind] ?? []));
  }

  const find: ContentRegistry['find'] = (kind, id) => shelf(kind).byId.get(id);

  return {
    tuning,
    find,
    get(kind, id) {
      const entry = find(kind, id);
      if (!entry) throw new Error(`The registry holds no ${kind} "${id}"`);
      return entry;
    },
    all: (kind) => shelf(kind).enabled,
    withDisabled: (kind) => shelf(kind).sorted,
  };
}
