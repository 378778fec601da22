import { locateKey, locateValue } from '../json/document';
import { childOf, isList, isObject, pathText, type Key } from '../json/values';
import { placeOf } from '../problems/problem';
import { quote } from '../problems/wording';
import { unknownField } from '../shapes/issues';
import { LIST_EDITS } from '../shapes/links';
import { shapeAt, type Shape } from '../shapes/shape';
import { editLists, type MergeContext } from './list-edits';
import { fieldsOf, listFrom, membersOf, objectOf, partOf, writtenAt, type Traced } from './traced';

/** The lists whose members are merged one by one, and the field that tells which is which. */
export const MERGE_KEYS: ReadonlyMap<Key, string> = new Map([
  ['floors', 'floor'],
  ['rooms', 'id'],
  ['moves', 'id'],
  ['parts', 'id'],
]);

const DIRECTIVES: readonly Key[] = ['extends', 'patch'];

/** Lays `change` over `base`: fields replace, `null` resets, lists are edited, and keyed lists merge. */
export function mergeObject(base: Traced, change: Traced, shape: Shape, context: MergeContext): Traced {
  const fields = fieldsOf(base);
  const changes = fieldsOf(change);
  for (const key of change.path.length === 0 ? [...DIRECTIVES, ...LIST_EDITS] : LIST_EDITS)
    changes.delete(key);

  const inner = { ...context, fallback: (key: Key) => fields.get(key) ?? context.fallback(key) };
  for (const [key, part] of changes) {
    if (!isKeyedList(key, part)) fields.set(key, replace(fields.get(key), part, shape, context));
  }
  editLists(fields, change, shape, context);
  // Last, since a floor that edits a pool which it does not have starts from the dungeon's.
  for (const [key, part] of changes) {
    if (isKeyedList(key, part))
      fields.set(key, mergeMembers(fields.get(key), part, shapeAt(shape, {}, [key, 0]), inner));
  }
  return objectOf(fields, base);
}

function isKeyedList(key: Key, { value }: Traced): boolean {
  return MERGE_KEYS.has(key) && isList(value);
}

function replace(old: Traced | undefined, part: Traced, shape: Shape, { log }: MergeContext): Traced {
  const key = String(part.path.at(-1));
  if (old && log && isRival(old, part) && key !== 'id' && key !== 'floor') {
    const [loser, winner] = [old.statement.pack, part.statement.pack];
    const message = (): string =>
      `Both "${loser}" (at ${placeOf(locateKey(writtenAt(old)))}) and "${winner}" set "${pathText(part.path)}" of ` +
      `${quote(part.statement.target)}. "${winner}" wins, since it loads later.`;
    log.warning('overridden', message, () => locateKey(writtenAt(part)));
  }
  if (part.value !== null) return part;

  if (shape.type === 'object' && !shape.fields.has(key)) {
    const { code, message } = unknownField({ shape, value: {}, path: part.path }, key);
    log?.error(code, message, () => locateKey(writtenAt(part)));
  }
  return { ...part, value: undefined };
}

function isRival({ statement: earlier }: Traced, { statement: later }: Traced): boolean {
  const arePatches = earlier.id === undefined && later.id === undefined;
  return arePatches && earlier.target === later.target && earlier.pack !== later.pack;
}

function mergeMembers(old: Traced | undefined, changes: Traced, shape: Shape, context: MergeContext): Traced {
  const key = MERGE_KEYS.get(changes.path.at(-1) ?? '') ?? 'id';
  const members = old ? membersOf(old) : [];
  const places = new Map(members.map(({ value }, index) => [childOf(value, key), index]));
  const changed = new Set<unknown>();

  for (const change of membersOf(changes)) {
    const name = childOf(change.value, key);
    const place = places.get(name) ?? members.length;
    const base = members[place] ?? { ...change, value: {} };
    if (name !== undefined && changed.has(name)) {
      const message = `This list already has the ${key} ${JSON.stringify(name)}.`;
      context.log?.error('invalid-value', message, () => locateValue(writtenAt(partOf(change, key))));
    }
    changed.add(name);
    members[place] = isObject(change.value) ? mergeObject(base, change, shape, context) : change;
  }
  return listFrom(members, old?.value === undefined ? changes : old);
}
