import { UNRESOLVED_ID } from '../ids';
import { locateKey, locateValue } from '../json/document';
import { childOf, isList, isObject, type Key } from '../json/values';
import type { ProblemLog } from '../problems/problem';
import { quote } from '../problems/wording';
import { exampleOf } from '../shapes/describe';
import { unknownField } from '../shapes/issues';
import type { Shape } from '../shapes/shape';
import { fieldsOf, listFrom, membersOf, objectOf, partOf, writtenAt, type Traced } from './traced';

export interface MergeContext {
  /** Absent where a statement that has been reported on is merged again. */
  readonly log: ProblemLog | undefined;
  /** What stands in for a list that is left out. An edit starts from it. */
  readonly fallback: (key: Key) => Traced | undefined;
}

type Edit = (list: Traced, operand: Traced, context: MergeContext) => Traced;

const append: Edit = (list, operand) => listFrom([...membersOf(list), ...membersOf(operand)], list);

const remove: Edit = (list, operand, { log }) => {
  const members = membersOf(list);
  const present = new Set([UNRESOLVED_ID, ...members.map(({ value }) => value)].map(identityOf));
  const unwanted = membersOf(operand);
  for (const target of unwanted.filter(({ value }) => !present.has(identityOf(value)))) {
    const message = `The list does not hold ${quote(target.value)}, so nothing is removed.`;
    if (!operand.statement.where) log?.warning('no-effect', message, () => locateValue(writtenAt(target)));
  }
  const gone = new Set(unwanted.map(({ value }) => identityOf(value)));
  const taken = unwanted.filter(({ value }) => present.has(identityOf(value)));
  const removals = [...(list.removals ?? []), ...taken.map((by) => ({ member: by.value, by }))];
  return listFrom(
    members.filter(({ value }) => !gone.has(identityOf(value))),
    { ...list, removals },
  );
};

/** A member is named by its id or floor, or else by the whole of it, whatever the order of its fields. */
export function identityOf(member: unknown): string {
  if (typeof member !== 'object') return JSON.stringify(member ?? null);
  const sorted = (_key: string, value: unknown): unknown =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return JSON.stringify(childOf(member, 'id') ?? childOf(member, 'floor') ?? member, sorted);
}

/** Applies a statement's `remove`, and then its `add`, to the lists among `fields`. */
export function editLists(
  fields: Map<Key, Traced>,
  change: Traced,
  shape: Shape,
  context: MergeContext,
): void {
  if (childOf(change.value, 'remove') !== undefined)
    apply(remove, fields, partOf(change, 'remove'), shape, context);
  if (childOf(change.value, 'add') !== undefined)
    apply(append, fields, partOf(change, 'add'), shape, context);
}

function apply(
  edit: Edit,
  fields: Map<Key, Traced>,
  edits: Traced,
  shape: Shape,
  context: MergeContext,
): void {
  const refuse = (part: Traced, rule: string): void =>
    context.log?.error('invalid-value', `${quote(part.path.at(-1))} ${rule}.`, () =>
      locateValue(writtenAt(part)),
    );
  if (!isObject(edits.value)) refuse(edits, 'holds lists by their names, such as {"monsterPool": ["eel"]}');

  for (const [key, operand] of fieldsOf(edits)) {
    const field = shape.type === 'object' ? shape.fields.get(String(key))?.shape : undefined;
    const own = fields.get(key);
    if (!field) {
      const { code, message } = unknownField({ shape, value: {}, path: operand.path }, String(key));
      context.log?.error(code, message, () => locateKey(writtenAt(operand)));
    } else if (field.type === 'object') {
      const inner = own ? fieldsOf(own) : new Map<Key, Traced>();
      apply(edit, inner, operand, field, { ...context, fallback: () => undefined });
      fields.set(key, objectOf(inner, own?.value === undefined ? operand : own));
    } else if (field.type !== 'list') {
      refuse(operand, 'is no list, so it cannot be added to or removed from. Set it like any other field');
    } else if (!isList(operand.value)) {
      refuse(operand, `cannot be ${quote(operand.value)}. It is a list, such as ${exampleOf(field)}`);
    } else {
      const start = own?.value === undefined ? context.fallback(key) : own;
      // An edited list counts as written at its last edit.
      const list = listFrom(start ? membersOf(start) : [], { ...own, ...operand });
      fields.set(key, edit(list, operand, context));
    }
  }
}
