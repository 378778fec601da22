/** Reads an entry for its form: at each place, what its file says and what lies beneath that. */

import type { Json, JsonPath, WrittenEntry } from '../views/editor';
import type { Control, FormField } from '../views/forms';
import {
  asText,
  childOf,
  isAlike,
  isObject,
  isSameId,
  type Key,
  keysOf,
  membersOf,
  startsWith,
} from './json';
import { multiplyField, selectorField } from './patch-controls';

/** Something that the entry's file says, and where. */
export interface Part {
  readonly path: JsonPath;
  readonly value: Json;
}

const DIRECTIVES = ['add', 'remove', 'multiply'] as const;
type Directive = (typeof DIRECTIVES)[number];

type Subject = Pick<WrittenEntry, 'handle' | 'value' | 'isPatch' | 'beneath'>;

/** A place in a form. */
export interface Slot {
  readonly entry: Subject;
  readonly parent?: Slot | undefined;
  /** Its path in the entry as merged. */
  readonly address: JsonPath;
  readonly control: Control;
  readonly field?: FormField | undefined;
  readonly written?: Part | undefined;
  readonly inherited?: Json | undefined;
  /** What is written here is laid over what is inherited, and does not stand in its place. */
  readonly merges: boolean;
  /** What its owners' `add`, `remove` and `multiply` say of it. */
  readonly directed: Readonly<Record<Directive, readonly Part[]>>;
}

const UNDIRECTED: Slot['directed'] = { add: [], remove: [], multiply: [] };

export function rootSlot(entry: Subject, control: Control): Slot {
  // An entry that sets its own art does not inherit a figure.
  const { figure: _, ...unfigured } = entry.beneath ?? {};
  return {
    entry,
    address: [],
    control,
    written: { path: [], value: entry.value },
    inherited: entry.beneath ? (typeof entry.value.art === 'string' ? unfigured : entry.beneath) : undefined,
    merges: entry.isPatch || entry.value.extends !== undefined,
    directed: UNDIRECTED,
  };
}

export function partIn(owner: Part | undefined, key: Key): Part | undefined {
  const value = childOf(owner?.value, key);
  return owner && value !== undefined ? { path: [...owner.path, key], value } : undefined;
}

function partsIn(list: Part | undefined): Part[] {
  return membersOf(list?.value).flatMap((_, index) => partIn(list, index) ?? []);
}

/** Its value, but for what is merged into it. Null, as written, unsets it. */
export function topValueOf({ written, inherited }: Pick<Slot, 'written' | 'inherited'>): Json | undefined {
  return (written ? written.value : inherited) ?? undefined;
}

function suits(control: Control, value: Json | undefined): boolean {
  if (control.type === 'list' || control.type === 'tuple') return Array.isArray(value);
  const holdsFields = control.type === 'object' || control.type === 'variants' || control.type === 'map';
  return holdsFields ? isObject(value) : value !== undefined && typeof value !== 'object';
}

/** Of a control that offers several forms, the one that its value has. */
export function controlOf(slot: Pick<Slot, 'control' | 'written' | 'inherited'>): Control {
  const { control } = slot;
  if (control.type !== 'either') return control;
  return control.options.find((option) => suits(option, topValueOf(slot))) ?? control;
}

export function tagOf({ written, inherited, merges }: Slot, tag: string): Json | undefined {
  if (!written) return childOf(inherited, tag);
  return childOf(written.value, tag) ?? (merges && written.value ? childOf(inherited, tag) : undefined);
}

/** What its own fields or members inherit. */
function beneathOf(slot: Slot): Json | undefined {
  const { control, written, inherited } = slot;
  if (!written) return inherited;
  const isOtherVariant =
    control.type === 'variants' && tagOf(slot, control.tag) !== childOf(inherited, control.tag);
  return slot.merges && written.value !== null && !isOtherVariant ? inherited : undefined;
}

export function fieldsOf(slot: Slot): readonly FormField[] {
  const control = controlOf(slot);
  if (control.type === 'object' || control.type === 'tuple') return control.fields;
  if (control.type !== 'variants') return [];
  return control.variants.find(({ choice }) => choice.value === tagOf(slot, control.tag))?.fields ?? [];
}

/** Whether `add`, `remove`, `replace` and `multiply` may be written in it. */
export function takesDirectives(slot: Slot): boolean {
  return slot.merges && controlOf(slot).type !== 'map' && controlOf(slot).type !== 'list';
}

function childSlot(parent: Slot, key: Key, control: Control, field?: FormField): Slot {
  const directives = takesDirectives(parent) ? parent.written : undefined;
  const [own, replaced] = [partIn(parent.written, key), partIn(partIn(directives, 'replace'), key)];
  const beneath = beneathOf(parent);
  const older = childOf(beneath, keysOf(beneath).find((other) => isSameId(other, String(key))) ?? key);
  const layers = { control, written: own ?? replaced, inherited: own && replaced ? replaced.value : older };

  const meant = controlOf(layers);
  const isMergeable = meant.type === 'list' ? control.type === 'list' && !!meant.memberKey : suits(meant, {});
  const directed = (name: Directive): Part[] =>
    [...parent.directed[name], partIn(directives, name)].flatMap((part) => partIn(part, key) ?? []);
  return {
    ...layers,
    entry: parent.entry,
    parent,
    address: [...parent.address, key],
    field,
    merges: parent.merges && isMergeable && (!!own || !replaced),
    directed: { add: directed('add'), remove: directed('remove'), multiply: directed('multiply') },
  };
}

/** What a patch names a member by. */
export function identityOf(member: Json, memberKey: string | undefined): Json {
  return (memberKey === undefined ? undefined : childOf(member, memberKey)) ?? member;
}

function rowsOf(list: Slot, member: Control, memberKey: string | undefined): Slot[] {
  type Row = Pick<Slot, 'written' | 'inherited' | 'merges'>;
  const nameOf = (row: Row): Json => identityOf(topValueOf(row) ?? null, memberKey);
  const whole = (written: Part): Row => ({ written, merges: false });
  const removed = list.directed.remove.flatMap(({ value }) => membersOf(value));

  const rows = [
    ...membersOf(beneathOf(list)).map((inherited): Row => ({ inherited, merges: list.merges })),
    ...(list.merges ? [] : partsIn(list.written).map(whole)),
  ]
    .filter((row) => !removed.some((gone) => isAlike(identityOf(gone, memberKey), nameOf(row))))
    .concat(list.directed.add.flatMap(partsIn).map(whole));

  const places = new Map(list.merges ? rows.map((row, index) => [nameOf(row), index]) : []);
  for (const written of list.merges ? partsIn(list.written) : []) {
    const place = places.get(identityOf(written.value, memberKey)) ?? rows.length;
    rows[place] = { written, inherited: topValueOf(rows[place] ?? {}), merges: true };
  }
  const common = { entry: list.entry, parent: list, control: member, directed: UNDIRECTED };
  return rows.map((row, index) => ({ ...common, ...row, address: [...list.address, index] }));
}

/** Its fields, its rows, or the values of a map. */
export function childrenOf(slot: Slot): Slot[] {
  const control = controlOf(slot);
  if (control.type === 'list') return rowsOf(slot, control.member, control.memberKey);
  if (control.type !== 'map') {
    return fieldsOf(slot).map((field, index) =>
      childSlot(slot, control.type === 'tuple' ? index : field.key, field.control, field),
    );
  }
  const own = keysOf(slot.written?.value);
  const inherited = keysOf(beneathOf(slot)).map((key) => own.find((other) => isSameId(other, key)) ?? key);
  return [...new Set([...inherited, ...own])]
    .map((key) => childSlot(slot, key, control.value))
    .filter((child) => topValueOf(child) !== undefined);
}

/** What only a patch or an heir can say, and is no field of the entry as merged: its selector, and its factors. */
export function patchSlotsOf(owner: Slot): Slot[] {
  if (!takesDirectives(owner)) return [];
  const kind = owner.parent ? undefined : childOf(owner.entry.value.patch, 'kind');
  const selector = typeof kind === 'string' ? selectorField(fieldsOf(owner), kind) : undefined;
  const factors = multiplyField(fieldsOf(owner));
  return [selector, factors && { ...factors, isMain: !!selector }].flatMap((field) =>
    field ? { ...childSlot(owner, field.key, field.control, field), merges: false } : [],
  );
}

export function keyOf({ address }: Slot): Key {
  return address.at(-1) ?? '';
}

/** A row's id, or its floor. */
export function memberIdOf(row: Slot): string | undefined {
  const list = row.parent && controlOf(row.parent);
  const id = list?.type === 'list' && list.memberKey ? childOf(topValueOf(row), list.memberKey) : undefined;
  return id === undefined ? undefined : asText(id);
}

/** In a list, text finds a member by its id. */
export function slotAt(slot: Slot, [key, ...rest]: JsonPath): Slot | undefined {
  if (key === undefined) return slot;
  const isMeant = (each: Slot): boolean => keyOf(each) === key || memberIdOf(each) === key;
  const child = childrenOf(slot).find(isMeant) ?? patchSlotsOf(slot).find(isMeant);
  return child && slotAt(child, rest);
}

/** All that the file says of it. */
export function partsOf({ written, directed }: Slot): Part[] {
  return [...(written ? [written] : []), ...DIRECTIVES.flatMap((name) => directed[name])];
}

/** The innermost place that a path in the file belongs to. */
export function slotWrittenAt(slot: Slot, path: JsonPath): Slot {
  const holds = (child: Slot): boolean => partsOf(child).some((part) => startsWith(path, part.path));
  const child = [...patchSlotsOf(slot), ...childrenOf(slot)].find(holds);
  return child ? slotWrittenAt(child, path) : slot;
}

/** Its value as merged, before any factor. */
export function valueOf(slot: Slot): Json | undefined {
  const top = topValueOf(slot);
  if (slot.directed.add.length + slot.directed.remove.length === 0 && !(slot.merges && slot.written))
    return top;
  const control = controlOf(slot);
  const children = childrenOf(slot).flatMap((child) => {
    const value = valueOf(child);
    return value === undefined ? [] : [[keyOf(child), value] as const];
  });
  if (control.type === 'list') return children.map(([, value]) => value);
  if (top === undefined && children.length === 0) return undefined;
  const tag = control.type === 'variants' && { [control.tag]: tagOf(slot, control.tag) ?? null };
  return { ...tag, ...Object.fromEntries(children) };
}

/** What is written in an object that its form has no field for. */
export function strangersIn(slot: Slot): Part[] {
  const control = controlOf(slot);
  const known = new Set<string>([
    ...fieldsOf(slot).map(({ key }) => key),
    ...(control.type === 'variants' ? [control.tag] : []),
    ...(takesDirectives(slot) ? [...DIRECTIVES, 'replace'] : []),
    ...(slot.parent ? [] : ['patch', '$schema']),
  ]);
  return keysOf(slot.written?.value).flatMap((key) =>
    known.has(key) ? [] : (partIn(slot.written, key) ?? []),
  );
}
