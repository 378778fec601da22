import type { Statement } from '../statements';
import type { JsonPlace } from '../json/document';
import { childOf, isList, isObject, type Key, type Path } from '../json/values';

/** A value, and where it was written. */
export interface Traced {
  readonly value: unknown;
  readonly statement: Statement;
  /** Inside the statement. */
  readonly path: Path;
  /** Only what a merge has put together has parts: all else lies wholly where it was written. */
  readonly parts?: ReadonlyMap<Key, Traced>;
  /** What a patch set it in place of. */
  readonly overwrote?: { readonly old: Traced; readonly by: Traced } | undefined;
  /** What has been taken out of a list, and where that was asked for. */
  readonly removals?: readonly { readonly member: unknown; readonly by: Traced }[] | undefined;
  /** Where it is multiplied. It then counts as written at the last factor. */
  readonly scaling?: Scaling;
  /** Nothing wrote it: it is the default that a factor starts from. */
  readonly isDefault?: true | undefined;
}

export interface Scaling {
  /** The figure before any factor. */
  readonly from: Traced;
  readonly factor: Traced;
  readonly earlier: Scaling | undefined;
  /** Of this factor and all earlier ones. */
  readonly product: number;
  /** The bound that the figure would pass, and is held at. */
  passed: number | undefined;
}

const WHOLE: Path = [];

export function traceOf(statement: Statement): Traced {
  return { value: statement.fields, statement, path: WHOLE };
}

export function partOf(whole: Traced, key: Key): Traced {
  const { value, statement, path, parts } = whole;
  return parts?.get(key) ?? { value: childOf(value, key), statement, path: [...path, key] };
}

export function partAt(whole: Traced, path: Path): Traced {
  return path.reduce(partOf, whole);
}

/** With the fields that were reset, whose value is `undefined`. */
export function fieldsOf(whole: Traced): Map<Key, Traced> {
  if (!isObject(whole.value)) return new Map();
  if (whole.parts) return new Map(whole.parts);
  const fields = new Map<Key, Traced>();
  for (const key in whole.value) fields.set(key, partOf(whole, key));
  return fields;
}

export function membersOf(list: Traced): Traced[] {
  return isList(list.value) ? list.value.map((_, index) => partOf(list, index)) : [];
}

export function objectOf(parts: ReadonlyMap<Key, Traced>, { statement, path, overwrote }: Traced): Traced {
  const pairs: [Key, unknown][] = [];
  for (const [key, { value }] of parts) if (value !== undefined) pairs.push([key, value]);
  return { value: Object.fromEntries(pairs), statement, path, parts, overwrote };
}

export function listFrom(
  members: readonly Traced[],
  { statement, path, overwrote, removals }: Traced,
): Traced {
  return {
    value: members.map(({ value }) => value),
    statement,
    path,
    parts: new Map(members.entries()),
    overwrote,
    removals,
  };
}

/** In the order in which they were applied. */
export function factorsOf({ scaling }: Traced): Traced[] {
  const factors: Traced[] = [];
  for (let step = scaling; step; step = step.earlier) factors.push(step.factor);
  return factors.reverse();
}

/** The whole, with what `edit` makes of the part at `path`. */
export function editAt(whole: Traced, [key, ...rest]: Path, edit: (part: Traced) => Traced): Traced {
  if (key === undefined) return edit(whole);
  const edited = editAt(partOf(whole, key), rest, edit);
  return typeof key === 'number'
    ? listFrom(membersOf(whole).with(key, edited), whole)
    : objectOf(fieldsOf(whole).set(key, edited), whole);
}

export function writtenAt({ statement, path }: Traced): JsonPlace {
  return { document: statement.document, path: [...statement.path, ...path] };
}
