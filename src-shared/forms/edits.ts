/** Turns a change in a form into the least that must be written. */

import type { Edit } from '../channels/editor';
import type { Json, JsonPath } from '../views/editor';
import type { ControlOf } from '../views/forms';
import { blankFields } from './blank';
import { childOf, isAlike, isEqual, isObject, isSamePath, keysOf, membersOf, startsWith } from './json';
import {
  childrenOf,
  controlOf,
  fieldsOf,
  identityOf,
  keyOf,
  type Part,
  partsOf,
  type Slot,
  takesDirectives,
  topValueOf,
  valueOf,
} from './slots';

/** Whether it is written only to hold what is in it, and may go with the last of that. */
function isHusk(slot: Slot): boolean {
  const { inherited, merges, field } = slot;
  if (!slot.parent) return false;
  if (inherited !== undefined) return merges;
  const control = slot.control;
  if (!field || field.isRequired) return false;
  if (control.type === 'list') return control.least > 0 || isEqual(field.default, []);
  return (
    control.type === 'map' || (control.type === 'object' && !control.fields.some((each) => each.isRequired))
  );
}

/** Removes a part, and whatever that leaves empty up to the first owner that `isKept`. */
function drop(slot: Slot, { path }: Part, isKept = (owner: Slot) => !isHusk(owner)): Edit {
  let anchor: Slot | undefined = slot;
  const holds = ({ written }: Slot): boolean =>
    !!written && written.path.length < path.length && startsWith(path, written.path);
  while (anchor && !(holds(anchor) && isKept(anchor))) anchor = anchor.parent;

  let end = path.length;
  for (; end - 1 > (anchor?.written?.path.length ?? 0); end--) {
    const holder = path.slice(0, end - 1).reduce<Json | undefined>(childOf, slot.entry.value);
    // A row that only says which member it is says nothing.
    const isRow = typeof path[end - 2] === 'number' && isObject(holder);
    if (membersOf(holder).length + keysOf(holder).length > (isRow ? 2 : 1)) break;
  }
  return { op: 'remove', handle: slot.entry.handle, path: path.slice(0, end) };
}

function setAt({ entry }: Slot, path: JsonPath, value: Json): Edit {
  return { op: 'set', handle: entry.handle, path, value };
}

function appendAt({ entry }: Slot, { path }: Part, value: Json): Edit {
  return { op: 'insert', handle: entry.handle, path: [...path, -1], value };
}

/** Writes at some keys inside a place, which need not be written yet. */
function writeInside(owner: Slot, keys: JsonPath, value: Json): Edit[] {
  const { written } = owner;
  if (written && isObject(written.value)) return [setAt(owner, [...written.path, ...keys], value)];
  const nested = keys.reduceRight<Json>((inner, key) => ({ [key]: inner }), value);
  const rest = owner.merges ? undefined : topValueOf(owner);
  return write(owner, isObject(rest) && isObject(nested) ? { ...rest, ...nested } : nested);
}

function write(slot: Slot, value: Json): Edit[] {
  const { parent, written } = slot;
  if (written || !parent) return [setAt(slot, written?.path ?? [], value)];

  const owner = controlOf(parent);
  if (owner.type === 'list' && owner.memberKey && slot.merges && isObject(value)) {
    const member = { [owner.memberKey]: identityOf(slot.inherited ?? null, owner.memberKey), ...value };
    return parent.written ? [appendAt(slot, parent.written, member)] : write(parent, [member]);
  }
  if (owner.type !== 'list' && owner.type !== 'tuple') return writeInside(parent, [keyOf(slot)], value);
  const others = (row: Slot): Json => valueOf(row) ?? childOf(parent.field?.default, keyOf(row)) ?? 0;
  return writeWhole(
    parent,
    childrenOf(parent).map((row) => (keyOf(row) === keyOf(slot) ? value : others(row))),
  );
}

/** A list that is written out holds all that was added to it, and nothing that was removed. */
function writeWhole(slot: Slot, value: Json): Edit[] {
  const spent = [...slot.directed.add, ...slot.directed.remove];
  return [...write(slot, value), ...spent.map((part) => drop(slot, part, () => true))];
}

/** Takes back all that the file says of it. */
export function toReset(slot: Slot): Edit[] {
  return partsOf(slot).map((part) => drop(slot, part));
}

export function toSet(slot: Slot, value: Json): Edit[] {
  const { entry, parent, written, inherited, field } = slot;
  if (written && isEqual(written.value, value)) return [];
  // A selector cannot know what each entry has.
  const usual = inherited ?? (entry.isPatch && !entry.beneath ? undefined : field?.default);
  const isUsual = !!parent && controlOf(parent).type !== 'list' && isEqual(usual, value);
  if (!isUsual || slot.directed.add.length + slot.directed.remove.length > 0) return writeWhole(slot, value);
  return written ? [drop(slot, written)] : [];
}

/** Leaves it with no value, not even an inherited one, unless it must have one. */
export function toUnset(slot: Slot): Edit[] {
  const { parent, inherited, written, field } = slot;
  if (parent && controlOf(parent).type === 'list') return toRemoveRow(slot);
  if (parent && controlOf(parent).type === 'tuple') return toUnset(parent);
  if (!parent || inherited === undefined || field?.isRequired) return written ? [drop(slot, written)] : [];
  if (parent.merges) return writeWhole(slot, null);

  const owner = topValueOf(parent);
  const kept = Object.entries(isObject(owner) ? owner : {}).filter(([key]) => key !== keyOf(slot));
  return write(parent, Object.fromEntries(kept));
}

export function toDropStranger(owner: Slot, part: Part): Edit[] {
  return [drop(owner, part)];
}

/** Whether the list is changed by `add` and `remove`, so that the rest of it stays another's to change. */
function isEditedInPlace(list: Slot): boolean {
  const { parent, control, written, inherited, merges, entry } = list;
  if (!parent || !takesDirectives(parent) || control.type !== 'list' || (written && !merges)) return false;
  return membersOf(inherited).length > 0 || (entry.isPatch && !parent.parent && !written);
}

function toDirect(list: Slot, directive: 'add' | 'remove', member: Json): Edit[] {
  const part = list.directed[directive].at(-1);
  if (part) return [appendAt(list, part, member)];
  return list.parent ? writeInside(list.parent, [directive, keyOf(list)], [member]) : [];
}

export function toAppend(list: Slot, member: Json): Edit[] {
  if (isEditedInPlace(list) || list.directed.add.length > 0) return toDirect(list, 'add', member);
  if (list.written && Array.isArray(list.written.value)) return [appendAt(list, list.written, member)];
  return writeWhole(list, [...membersOf(valueOf(list) ?? list.field?.default), member]);
}

export function toRemoveRow(row: Slot): Edit[] {
  const { parent: list, inherited, written } = row;
  const control = list && controlOf(list);
  if (!list || control?.type !== 'list') return [];
  if (inherited === undefined) return written ? [drop(row, written)] : [];

  const name = identityOf(inherited, control.memberKey);
  const others = membersOf(valueOf(list)).filter((_, index) => index !== keyOf(row));
  // A removal takes every member that is alike.
  if (!isEditedInPlace(list) || others.some((other) => isAlike(other, name))) return writeWhole(list, others);
  const changes = written ? [drop(row, written, (owner) => owner !== list)] : [];
  return [...toDirect(list, 'remove', name), ...changes];
}

/** Nothing, where a patch cannot put it there: members with ids keep the order that they inherit. */
export function toMoveRow(row: Slot, other: Slot | undefined): Edit[] {
  const list = row.parent;
  if (!list || !other) return [];
  const [from, to] = [row, other].map((each) =>
    each.inherited === undefined ? each.written?.path : undefined,
  );
  if (from && to && isSamePath(from.slice(0, -1), to.slice(0, -1)))
    return [{ op: 'move', handle: row.entry.handle, path: from, to: Number(to.at(-1)) }];
  if (list.merges) return [];

  const members = membersOf(valueOf(list));
  const at = Number(keyOf(row));
  return writeWhole(list, members.toSpliced(at, 1).toSpliced(Number(keyOf(other)), 0, members[at] ?? null));
}

/** Keeps the fields that both variants have, and those that neither knows. */
export function toVariant(slot: Slot, { tag, variants }: ControlOf<'variants'>, word: string): Edit[] {
  const fields = variants.find(({ choice }) => choice.value === word)?.fields ?? [];
  const isLost = (key: string): boolean =>
    fieldsOf(slot).some((field) => field.key === key) && !fields.some((field) => field.key === key);
  const old = valueOf(slot);
  const blank = blankFields(fields, word);
  const { written } = slot;
  if (!written || !isObject(written.value) || slot.inherited !== undefined) {
    const kept = Object.entries(isObject(old) ? old : {}).filter(([key]) => key !== tag && !isLost(key));
    return write(slot, { [tag]: word, ...blank, ...Object.fromEntries(kept) });
  }
  const keys = Object.keys(written.value);
  return [
    setAt(slot, [...written.path, tag], word),
    ...Object.entries(blank).flatMap(([key, value]) =>
      keys.includes(key) ? [] : setAt(slot, [...written.path, key], value),
    ),
    ...keys
      .filter(isLost)
      .map((key): Edit => ({ op: 'remove', handle: slot.entry.handle, path: [...written.path, key] })),
  ];
}

export function toAddKey(map: Slot, key: string, value: Json): Edit[] {
  return writeInside(map, [key], value);
}

/** Gives its owner a place in the file, for a request that names a path there. */
export function toMakeRoomFor({ parent, written }: Slot): Edit[] {
  if (!parent || written || isObject(parent.written?.value)) return [];
  return write(parent, (parent.merges ? undefined : topValueOf(parent)) ?? {});
}
