import { EMBLEMS } from '../../../../../src-shared/emblems';
import type { EditorView, Json } from '../../../../../src-shared/views/editor';
import type { Choice, Control, Pickables } from '../../../../../src-shared/views/forms';
import { commaList, t } from '../../../../../src-shared/words';
import { figureText } from './figure-text';
import { asText, childOf, isSameId, keysOf, membersOf } from '../../../../../src-shared/forms/json';
import {
  childrenOf,
  controlOf,
  keyOf,
  memberIdOf,
  type Slot,
  tagOf,
  topValueOf,
  valueOf,
} from '../../../../../src-shared/forms/slots';

/** What there is to pick from. */
export interface Stock {
  readonly view: EditorView;
  readonly pickables: Pickables;
}

const NAMING_KEYS = ['name', 'label'];
const MOST_IN_SUMMARY = 3;

function plainChoice(value: string): Choice {
  return { value, name: value, detail: '' };
}

function nameOfRow(row: Slot): string | undefined {
  const names = NAMING_KEYS.map((key) => childOf(row.written?.value, key) ?? childOf(row.inherited, key));
  return names.find((name) => typeof name === 'string');
}

function membersAround(slot: Slot | undefined, listKey: string): Choice[] {
  if (!slot) return [];
  // A phase has `moves` too, which name the monster's.
  const holdsMembers = ({ control }: Slot): boolean => control.type !== 'list' || !!control.memberKey;
  const list = childrenOf(slot).find((child) => keyOf(child) === listKey && holdsMembers(child));
  if (!list) return membersAround(slot.parent, listKey);
  return childrenOf(list).map((row) => {
    const value = memberIdOf(row) ?? String(keyOf(row));
    return { value, name: nameOfRow(row) ?? value, detail: '' };
  });
}

function emblemChoice(emblem: string): Choice {
  return { value: emblem, name: emblem.replaceAll('-', ' '), detail: '', art: { emblem, imageId: null } };
}

/** `slot` is where the choice would go. */
export function choicesFor(control: Control, slot: Slot, { pickables }: Stock): Choice[] {
  if (control.type === 'words') return control.choices;
  if (control.type === 'variants') return control.variants.map(({ choice }) => choice);
  if (control.type !== 'pick') return [];
  return [
    ...[control.file ?? [], control.lists].flat().flatMap((list) => pickables.lists[list] ?? []),
    ...(control.membersOf ? membersAround(slot, control.membersOf) : []),
    ...(control.takesEmblem ? EMBLEMS.map(emblemChoice) : []),
  ];
}

/** One that is not on offer is shown as it is written. */
export function choiceOf(value: string, control: Control, slot: Slot, stock: Stock): Choice {
  const choices = choicesFor(control, slot, stock);
  const found =
    choices.find((each) => each.value === value) ?? choices.find((each) => isSameId(each.value, value));
  const isOthersImage = value.includes(':art/');
  return (
    found ?? { ...plainChoice(value), ...(isOthersImage && { art: { emblem: 'help', imageId: value } }) }
  );
}

/** A value in a few words. */
export function inWords(
  value: Json,
  slot: Slot,
  stock: Stock,
  control = controlOf({ control: slot.control, inherited: value }),
): string {
  if (typeof value === 'boolean') return value ? t('Yes') : t('No');
  if (control.type === 'figure') return figureText(value);
  if (control.type === 'map')
    return commaList(keysOf(value).map((key) => choiceOf(key, control.key, slot, stock).name));
  if (control.type === 'variants')
    return inWords(childOf(value, control.tag) ?? '', slot, stock, {
      type: 'words',
      choices: choicesFor(control, slot, stock),
    });
  if (control.type === 'list')
    return commaList(
      membersOf(value)
        .map((member) => inWords(member, slot, stock, control.member))
        .filter(Boolean),
    );
  if (control.type === 'object') return asText(NAMING_KEYS.map((key) => childOf(value, key)).find(Boolean));
  return typeof value === 'string' ? choiceOf(value, control, slot, stock).name : asText(value);
}

/** What stands for a row or a group while it is folded. */
export function summaryOf(
  slot: Slot,
  stock: Stock,
): { readonly title: string | undefined; readonly detail: string } {
  const control = controlOf(slot);
  const filled = childrenOf(slot).filter(
    (child) => topValueOf(child) !== undefined || child.directed.add.length > 0,
  );
  const wordsOf = (child: Slot): string => inWords(valueOf(child) ?? '', child, stock);
  const isOwnName = (child: Slot): boolean => NAMING_KEYS.includes(String(keyOf(child)));
  const isFloor = filled.some((child) => keyOf(child) === 'floor');
  const lead =
    filled.find(isOwnName) ??
    (control.type === 'object' && !slot.field && !isFloor
      ? filled.find(({ field }) => field?.isRequired && ['pick', 'words'].includes(field.control.type))
      : undefined);

  const detail = filled
    .filter((child) => child !== lead && child.field?.isMain && keyOf(child) !== 'floor')
    .slice(0, MOST_IN_SUMMARY)
    .map((child) => ({ label: child.field?.label ?? '', value: wordsOf(child) }))
    .flatMap(({ label, value }) => (value ? t('{label}: {value}', { label, value }) : []))
    .join(' · ');
  const tag = control.type === 'variants' ? tagOf(slot, control.tag) : undefined;
  const title = typeof tag === 'string' ? choiceOf(tag, control, slot, stock).name : lead && wordsOf(lead);
  return { title, detail };
}
