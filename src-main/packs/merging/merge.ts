import { locateKey, locateValue } from '../json/document';
import { childOf, isList, isObject, type Key } from '../json/values';
import { quote } from '../problems/wording';
import { unknownField } from '../shapes/issues';
import { FIELD_EDITS } from '../shapes/links';
import { childShape, memberKeyOf, narrow, type Shape } from '../shapes/shape';
import { warnOfInheritedMembers } from './inherited-members';
import { editLists, type MergeContext } from './list-edits';
import { multiplyFields } from './multiply';
import { editAt, fieldsOf, listFrom, membersOf, objectOf, partOf, writtenAt, type Traced } from './traced';

const EDITS: readonly Key[] = [...FIELD_EDITS, 'multiply'];
const OUTERMOST_EDITS: readonly Key[] = ['extends', 'patch', ...EDITS];
const ANYTHING: Shape = { type: 'any' };

/** Lays `change` over `base`: first `replace`, then its fields, `remove` and `add`, and last `multiply`. */
export function mergeObject(base: Traced, change: Traced, shape: Shape, context: MergeContext): Traced {
  const fields = fieldsOf(base);
  const changes = fieldsOf(change);
  const canEdit = shape.type === 'object';
  const [replacements, factors] = canEdit ? [changes.get('replace'), changes.get('multiply')] : [];
  if (canEdit) for (const key of change.path.length === 0 ? OUTERMOST_EDITS : EDITS) changes.delete(key);
  if (replacements) replaceFields(fields, replacements, shape, context);

  const keyedLists = new Map<Key, Traced>();
  for (const [key, part] of changes) {
    if (isList(part.value) && memberKeyOf(childShape(shape, key))) keyedLists.set(key, part);
    else fields.set(key, mergeField(fields.get(key), part, shape, context));
  }
  if (canEdit) editLists(fields, change, shape, context);
  // After the edits, since a floor that edits a pool which it does not have starts from the dungeon's.
  const inner = { ...context, fallback: (key: Key) => fields.get(key) ?? context.fallback(key) };
  for (const [key, part] of keyedLists)
    fields.set(key, mergeMembers(fields.get(key), part, childShape(shape, key) ?? ANYTHING, inner));
  if (factors?.value !== undefined) multiplyFields(fields, factors, shape, context);
  return objectOf(fields, base);
}

function replaceFields(
  fields: Map<Key, Traced>,
  replacements: Traced,
  shape: Shape,
  context: MergeContext,
): void {
  if (!isObject(replacements.value)) {
    const message = '"replace" holds fields by their names, such as {"modifiers": {"armor": 1}}.';
    context.log?.error('invalid-value', message, () => locateValue(writtenAt(replacements)));
  }
  for (const [key, part] of fieldsOf(replacements)) {
    if (key !== 'id') fields.set(key, overwrite(fields.get(key), part, shape, context));
    else context.log?.error('invalid-value', 'An id cannot be replaced.', () => locateKey(writtenAt(part)));
  }
}

function mergeField(old: Traced | undefined, part: Traced, owner: Shape, context: MergeContext): Traced {
  const wide = isObject(part.value) ? childShape(owner, part.path.at(-1) ?? '') : undefined;
  const tag = wide?.type === 'variants' ? wide.tag : undefined;
  const isTagged = tag === undefined || childOf(part.value, tag) !== undefined;
  const shape = wide && narrow(wide, isTagged ? part.value : old?.value);
  if (!wide || (shape?.type !== 'object' && shape?.type !== 'map'))
    return overwrite(old, part, owner, context);

  // The fields of one variant mean nothing in another.
  const isAlike = old && isObject(old.value) && narrow(wide, old.value) === shape;
  const base = isAlike ? old : { ...overwrite(old, part, owner, context), value: {} };
  return mergeObject(base, part, shape, { ...context, fallback: () => undefined });
}

/** `null` resets. */
function overwrite(old: Traced | undefined, part: Traced, owner: Shape, { log }: MergeContext): Traced {
  const overwrote = old && part.statement.id === undefined ? { old, by: part } : undefined;
  if (part.value !== null) return overwrote ? { ...part, overwrote } : part;

  const key = String(part.path.at(-1));
  if (owner.type === 'object' && !owner.fields.has(key)) {
    const { code, message } = unknownField({ shape: owner, value: {}, path: part.path }, key);
    log?.error(code, message, () => locateKey(writtenAt(part)));
  }
  return { ...part, value: undefined, overwrote };
}

function mergeMembers(old: Traced | undefined, changes: Traced, list: Shape, context: MergeContext): Traced {
  const key = memberKeyOf(list) ?? 'id';
  const shape = childShape(list, 0) ?? ANYTHING;
  const members = old ? membersOf(old) : [];
  const places = new Map(members.map(({ value }, index) => [childOf(value, key), index]));
  const changed = new Set<unknown>();
  if (context.log) warnOfInheritedMembers(members, changes, list, context.log);

  for (const change of membersOf(changes)) {
    const name = childOf(change.value, key);
    const place = places.get(name) ?? members.length;
    const base = members[place] ?? { ...change, value: {} };
    if (name !== undefined && changed.has(name)) {
      const message = `This list already has the ${key} ${quote(name)}.`;
      context.log?.error('invalid-value', message, () => locateValue(writtenAt(partOf(change, key))));
    }
    changed.add(name);
    const merged = isObject(change.value) ? mergeObject(base, change, shape, context) : change;
    // The id only finds an old member, and is not set by it.
    members[place] =
      base === members[place] && name !== undefined ? editAt(merged, [key], () => partOf(base, key)) : merged;
  }
  return listFrom(members, old?.value === undefined ? changes : old);
}
