import { childOf, isList, isObject, type Path } from '../json/values';

/** A field that does nothing, by its path from the value that was looked at. */
export interface Inert {
  readonly path: Path;
  readonly message: string;
}

export function under(path: Path, found: readonly Inert[]): Inert[] {
  return found.map((inert) => ({ ...inert, path: [...path, ...inert.path] }));
}

export function inEach<Member>(
  field: string,
  members: readonly Member[],
  find: (member: Member) => Inert[],
): Inert[] {
  const all: Inert[] = [];
  members.forEach((member, index) => {
    for (const { path, message } of find(member)) all.push({ path: [field, index, ...path], message });
  });
  return all;
}

export function inertField(field: string, reason: string): Inert {
  return { path: [field], message: `"${field}" does nothing here: ${reason}.` };
}

function saysSomething(value: unknown): boolean {
  if (isList(value)) return value.length > 0;
  return isObject(value) ? Object.keys(value).length > 0 : Boolean(value);
}

/** Those of the fields that are not empty. */
export function unused(owner: object, fields: readonly string[], reason: string): Inert[] {
  return fields
    .filter((field) => saysSomething(childOf(owner, field)))
    .map((field) => inertField(field, reason));
}
