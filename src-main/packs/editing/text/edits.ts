import { isDeepStrictEqual } from 'node:util';
import type { Edit } from '../../../../src-shared/channels/editor';
import type { Json } from '../../../../src-shared/views/editor';
import { phrase } from '../../../../src-shared/words';
import { type Key, type Path, pathText } from '../../json/values';
import { EditRefusal } from '../refusal';
import { align } from './align';
import type { JsonText } from './json-text';

export type PathEdit = Extract<Edit, { path: unknown }>;

export function applyEdit(root: JsonText, edit: PathEdit): void {
  if (edit.op === 'set') setAt(root, edit.path, edit.value);
  else if (edit.op === 'insert') insertAt(root, edit.path, edit.value);
  else if (edit.op === 'move') moveAt(root, edit.path, edit.to);
  else removeAt(root, edit.path);
}

function noPlace(path: Path): EditRefusal {
  return new EditRefusal('INVALID_EDIT', phrase('The entry has no place {path}.', { path: pathText(path) }));
}

export function setAt(root: JsonText, path: Path, value: Json): void {
  let node = root;
  for (const [depth, key] of path.entries()) {
    const child = node.child(key);
    if (child) {
      node = child;
      continue;
    }
    const wrap = (inner: Json, outer: Key): Json => {
      if (typeof outer === 'string') return { [outer]: inner };
      throw noPlace(path);
    };
    const missing = path.slice(depth + 1).reduceRight(wrap, value);
    if (node.type === 'object' && typeof key === 'string')
      node.children = [...node.children, { key, node: node.newChild(missing) }];
    else if (node.value === null) node.overwrite(wrap(missing, key));
    else throw noPlace(path);
    return;
  }
  update(node, value);
}

function insertAt(root: JsonText, path: Path, value: Json): void {
  const [index, listPath] = [path.at(-1), path.slice(0, -1)];
  const list = root.at(listPath);
  const length = list?.children.length ?? 0;
  if (typeof index !== 'number' || index < -1 || index > length) throw noPlace(path);
  if (!list || (length === 0 && ['[]', 'null'].includes(list.text))) setAt(root, listPath, [value]);
  else if (list.type !== 'list') throw noPlace(path);
  else list.children = list.children.toSpliced(index < 0 ? length : index, 0, { node: list.newChild(value) });
}

/** A field that is not there is as good as removed. */
export function removeAt(root: JsonText, path: Path): void {
  const [key, owner, target] = [path.at(-1), root.at(path.slice(0, -1)), root.at(path)];
  if (owner && target)
    owner.children = owner.children.filter((each) => each.node !== target && each.key !== key);
  else if (typeof key === 'number') throw noPlace(path);
}

function moveAt(root: JsonText, path: Path, to: number): void {
  const [list, node] = [root.at(path.slice(0, -1)), root.at(path)];
  if (list?.type !== 'list' || !node || to >= list.children.length) throw noPlace(path);
  list.children = list.children.filter((each) => each.node !== node).toSpliced(to, 0, { node });
}

/** Gives it this value, and writes only what differs. */
function update(node: JsonText, value: Json): void {
  if (isDeepStrictEqual(node.value, value)) return;
  if (typeof value !== 'object' || value === null || /^(\[\]|\{\})$/.test(node.text)) node.overwrite(value);
  else if (node.type !== (Array.isArray(value) ? 'list' : 'object')) node.overwrite(value);
  else if (Array.isArray(value)) updateMembers(node, value);
  else updateFields(node, value);
}

/** As `update`, where only words differ: no member has moved, though one may now read as its neighbour did. */
export function updateInPlace(node: JsonText, value: Json): void {
  if (isDeepStrictEqual(node.value, value)) return;
  if (typeof value === 'object' && value !== null) {
    for (const [key, part] of Object.entries(value)) {
      const child = node.child(Array.isArray(value) ? Number(key) : key);
      if (child) updateInPlace(child, part);
    }
  }
  update(node, value);
}

function updated(owner: JsonText, old: JsonText | undefined, value: Json): JsonText {
  if (old) update(old, value);
  return old ?? owner.newChild(value);
}

function updateMembers(list: JsonText, values: readonly Json[]): void {
  const places = align(
    values,
    list.children.map(({ node }) => node.value),
  );
  list.children = values.map((value, index) => ({
    node: updated(list, list.child(places[index] ?? -1), value),
  }));
}

function updateFields(object: JsonText, fields: Readonly<Record<string, Json>>): void {
  const wanted = new Map(Object.entries(fields));
  const keys = [...wanted.keys()];
  const added = new Set(keys.filter((key) => !object.child(key)));
  const kept = object.children.flatMap(({ key: old = '', node }, index) => {
    // A new key in the place of one that has gone is that key, renamed.
    const successor = keys[index] ?? old;
    const key = !wanted.has(old) && added.delete(successor) ? successor : old;
    const value = wanted.get(key);
    return value === undefined ? [] : { key, node: updated(object, node, value) };
  });
  object.children = [
    ...kept,
    ...[...added].map((key) => ({ key, node: object.newChild(wanted.get(key) ?? null) })),
  ];
}
