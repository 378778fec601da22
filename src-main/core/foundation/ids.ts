import type { SeededRNG } from './rng';
import type { EntityId } from './vocabulary';

const HALF_ID_LENGTH = 5;
const LARGEST_HALF = 0x1ffffff;

/** Draws an id from a stream, so that a seed always names its things alike. It has 50 bits. */
export function generateEntityId(rng: SeededRNG, prefix: string): EntityId {
  const half = (): string => rng.int(0, LARGEST_HALF).toString(32).padStart(HALF_ID_LENGTH, '0');
  return `${prefix}_${half()}${half()}`;
}

/** Orders by code unit. A locale's order would make a seed differ between machines. */
export function compareIds(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

export function sortedById<Entry extends { readonly id: string }>(entries: readonly Entry[]): Entry[] {
  return entries.toSorted((a, b) => compareIds(a.id, b.id));
}

export function byId<Entry extends { readonly id: string }>(
  entries: readonly Entry[],
): Record<string, Entry> {
  return Object.fromEntries(entries.map((entry) => [entry.id, entry]));
}
