import type { ContentKind } from '../../core/content';
import { childOf, isList, type Path } from '../json/values';
import { shapeOfKind } from '../kinds';
import { childShape, defaultAt, narrow, type Shape } from '../shapes/shape';
import type { Patch } from '../statements';
import type { Draft } from './entry';
import { identityOf } from './list-edits';

/** `where` may ask for it, though no entry has such a field. */
export const PACK_FIELD = 'pack';

/** Passed by an entry whose field is one of these values, or is a list that holds one. */
export interface FieldTest {
  readonly name: string;
  readonly field: Path;
  readonly anyOf: readonly string[];
}

/** An entry is judged without any selector's work, so that no selector changes what another finds. */
type Subject = Pick<Draft, 'definition' | 'heritage'>;

/** Stands for the test of a selector that has no `where`. */
const EVERYTHING: FieldTest = { name: '', field: [], anyOf: [''] };

/** An empty list counts as `null`, like a field that is left out and has no default. */
function valuesOf({ definition, heritage }: Subject, { field }: FieldTest): readonly string[] {
  if (field.length === 0) return EVERYTHING.anyOf;
  if (field[0] === PACK_FIELD) return [identityOf(definition.pack)];

  let { value } = heritage;
  let shape: Shape | undefined = shapeOfKind(definition.kind);
  for (const key of field) {
    const owner: Shape | undefined = shape && narrow(shape, value);
    value = childOf(value, key) ?? (owner && defaultAt(owner, key));
    shape = owner && childShape(owner, key);
  }
  if (shape?.type !== 'list' || !isList(value)) return [identityOf(value ?? null)];
  return value.length > 0 ? value.map(identityOf) : [identityOf(null)];
}

export function matches({ where = [] }: Patch, subject: Subject): boolean {
  return where.every((test) => valuesOf(subject, test).some((value) => test.anyOf.includes(value)));
}

/** The entries that have, or once had, one value in a field, and the selectors that look for it. */
interface Bucket {
  readonly entryIds: Set<string>;
  readonly selectors: Patch[];
}

class FieldIndex {
  readonly #buckets = new Map<string, Bucket>();

  constructor(readonly test: FieldTest) {}

  bucket(value: string): Bucket {
    const bucket = this.#buckets.get(value) ?? { entryIds: new Set(), selectors: [] };
    this.#buckets.set(value, bucket);
    return bucket;
  }

  bucketsOf(subject: Subject): Bucket[] {
    return valuesOf(subject, this.test).map((value) => this.bucket(value));
  }

  file(subject: Subject): void {
    for (const { entryIds } of this.bucketsOf(subject)) entryIds.add(subject.definition.id);
  }
}

/** Brings selectors and entries together without trying each against each. What it finds is yet to be matched. */
export class SelectorIndex {
  /** In load order. */
  readonly ranks = new Map<Patch, number>();
  readonly #fields = new Map<ContentKind, Map<string, FieldIndex>>();

  constructor(private readonly entries: ReadonlyMap<string, Subject>) {}

  entryIdsFor(selector: Patch): string[] {
    return [...new Set(this.#narrowest(selector).flatMap(({ entryIds }) => [...entryIds]))];
  }

  selectorsFor(subject: Subject): Patch[] {
    const fields = this.#fields.get(subject.definition.kind);
    if (!fields) return [];
    const found = [...fields.values()]
      .flatMap((index) => index.bucketsOf(subject))
      .flatMap(({ selectors }) => selectors);
    return [...new Set(found)].sort((a, b) => (this.ranks.get(a) ?? 0) - (this.ranks.get(b) ?? 0));
  }

  addSelector(selector: Patch): void {
    this.ranks.set(selector, this.ranks.size);
    for (const { selectors } of this.#narrowest(selector)) selectors.push(selector);
  }

  addEntry(subject: Subject): void {
    this.#fields.get(subject.definition.kind)?.forEach((index) => index.file(subject));
  }

  /** The buckets of the test that the fewest entries pass. */
  #narrowest({ kind, where = [] }: Patch): Bucket[] {
    const sizeOf = (buckets: Bucket[]): number =>
      buckets.reduce((sum, { entryIds }) => sum + entryIds.size, 0);
    return (where.length > 0 ? where : [EVERYTHING])
      .map((test) => test.anyOf.map((value) => this.#indexOf(kind, test).bucket(value)))
      .reduce((best, buckets) => (sizeOf(buckets) < sizeOf(best) ? buckets : best));
  }

  /** A field is indexed when it is first asked about. */
  #indexOf(kind: ContentKind, test: FieldTest): FieldIndex {
    const fields = this.#fields.get(kind) ?? new Map<string, FieldIndex>();
    this.#fields.set(kind, fields);
    const known = fields.get(test.name);
    if (known) return known;

    const index = new FieldIndex(test);
    for (const entry of this.entries.values()) if (entry.definition.kind === kind) index.file(entry);
    fields.set(test.name, index);
    return index;
  }
}
