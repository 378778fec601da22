// A profile keeps its records in lists, and not in objects, so that no id can be taken for a built-in property.

interface Entry {
  readonly id: string;
}

export function entryOf<Kept extends Entry>(ledger: readonly Kept[], id: string): Kept | undefined {
  return ledger.find((entry) => entry.id === id);
}

/** Adds an entry, or merges it into the one that has its id. */
export function enter<Kept extends Entry>(
  ledger: readonly Kept[],
  entry: Kept,
  merge: (kept: Kept, added: Kept) => Kept,
): Kept[] {
  if (!entryOf(ledger, entry.id)) return [...ledger, entry];
  return ledger.map((kept) => (kept.id === entry.id ? merge(kept, entry) : kept));
}

export function countOf(ids: readonly string[], id: string): number {
  return ids.filter((each) => each === id).length;
}
