import type { Figure } from '../../../src-shared/views/camp';

export type Labelled = readonly [label: string, value: string | number];

export function figures(...values: readonly Labelled[]): Figure[] {
  return values.map(([label, value]) => ({ label, value: String(value) }));
}
