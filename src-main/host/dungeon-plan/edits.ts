import { childOf, isObject } from '../../../src-shared/forms/json';
import type { Json, JsonPath } from '../../../src-shared/views/editor';
import type { Reason, Result } from '../../core/foundation';

export type PathEdit =
  | { readonly op: 'set' | 'insert'; readonly path: JsonPath; readonly value: Json }
  | { readonly op: 'move'; readonly path: JsonPath; readonly to: number }
  | { readonly op: 'remove'; readonly path: JsonPath };

/** What a gesture does to the JSON, or why it cannot be made. */
export type Edits = Result<PathEdit[], Reason>;

interface Part {
  readonly path: JsonPath;
  readonly written: Readonly<Record<string, Json>>;
}

/** Sets the fields of an object, and removes those given as undefined. What is already so is left alone. */
export function change(
  { path, written }: Part,
  fields: Readonly<Record<string, Json | undefined>>,
): PathEdit[] {
  return Object.entries(fields)
    .filter(([field, value]) => JSON.stringify(value) !== JSON.stringify(written[field]))
    .map(([field, value]) =>
      value === undefined
        ? { op: 'remove', path: [...path, field] }
        : { op: 'set', path: [...path, field], value },
    );
}

export function append(path: JsonPath, list: string, value: Json): PathEdit {
  return { op: 'insert', path: [...path, list, -1], value };
}

/** The last in the file goes first, so that no removal moves another's target. */
export function removeAll(paths: readonly JsonPath[]): PathEdit[] {
  return paths.toSorted((a, b) => comparePaths(b, a)).map((path) => ({ op: 'remove', path }));
}

function comparePaths(a: JsonPath, b: JsonPath): number {
  const step = a.findIndex((key, index) => key !== b[index]);
  if (step < 0 || step >= b.length) return a.length - b.length;
  return Number(a[step]) - Number(b[step]);
}

/** Does to a value in memory what the editor would do to its file. */
export function applyEdit(root: Json, edit: PathEdit): void {
  const holder = edit.path.slice(0, -1).reduce<Json | undefined>((owner, key, step) => {
    if (isObject(owner)) owner[key] ??= typeof edit.path[step + 1] === 'number' ? [] : {};
    return childOf(owner, key);
  }, root);
  const last = edit.path.at(-1) ?? '';
  const added = 'value' in edit ? [structuredClone(edit.value)] : [];
  if (isObject(holder)) {
    if (added[0] === undefined) Reflect.deleteProperty(holder, last);
    else holder[last] = added[0];
  } else if (Array.isArray(holder)) {
    const taken = holder.splice(
      last === -1 ? holder.length : Number(last),
      Number(edit.op !== 'insert'),
      ...added,
    );
    if (edit.op === 'move') holder.splice(edit.to, 0, ...taken);
  }
}
