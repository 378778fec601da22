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

export function objectOf(parts: ReadonlyMap<Key, Traced>, { statement, path }: Traced): Traced {
  const pairs: [Key, unknown][] = [];
  for (const [key, { value }] of parts) if (value !== undefined) pairs.push([key, value]);
  return { value: Object.fromEntries(pairs), statement, path, parts };
}

export function listFrom(members: readonly Traced[], { statement, path }: Traced): Traced {
  return { value: members.map(({ value }) => value), statement, path, parts: new Map(members.entries()) };
}

export function writtenAt({ statement, path }: Traced): JsonPlace {
  return { document: statement.document, path: [...statement.path, ...path] };
}
