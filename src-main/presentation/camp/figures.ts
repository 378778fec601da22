import type { Figure } from '../../../src-shared/views/camp';

/** Labelled values, in the order given. */
export function figures(values: Readonly<Record<string, string | number>>): Figure[] {
  return Object.entries(values).map(([label, value]) => ({ label, value: String(value) }));
}
