import type { Json } from '../views/editor';
import type { Bounds, Control, ControlOf, FormField } from '../views/forms';
import { t } from '../words';
import { childOf, isObject, type JsonObject } from './json';

function blankNumber({ isWhole, min = -Infinity, max = Infinity }: Bounds): number {
  return Math.max(min, Math.min(max, isWhole ? 5 : max <= 1 ? 0.5 : 1));
}

/** The least that it can be. Nothing, where only the author can say. */
export function blankOf(control: Control, noun: string): Json | undefined {
  switch (control.type) {
    case 'text':
      return t('New {noun}', { noun });
    case 'figure':
      return control.number && blankNumber(control.number);
    case 'switch':
      return control.isOnlyTrue;
    case 'colour':
      return '#808080';
    case 'words':
      return control.choices[0]?.value;
    case 'fixed':
      return control.value;
    case 'pick':
      return undefined;
    case 'object':
      return blankFields(control.fields, noun);
    case 'tuple':
      return control.fields.map(() => 0);
    case 'variants':
      return blankVariant(control, control.variants[0]?.choice.value ?? '');
    case 'either':
      return control.options[0] && blankOf(control.options[0], noun);
    case 'map':
      return {};
    case 'list': {
      const members: Json[] = [];
      for (let count = 0; count < control.least; count++) {
        const member = blankMember(control, members);
        if (member !== undefined) members.push(member);
      }
      return members;
    }
  }
}

export function blankFields(fields: readonly FormField[], noun: string): JsonObject {
  return Object.fromEntries(
    fields.flatMap(({ key, control, isRequired }) => {
      const value = isRequired ? blankOf(control, noun) : undefined;
      return value === undefined ? [] : [[key, value]];
    }),
  );
}

export function blankVariant({ tag, variants }: ControlOf<'variants'>, word: string): JsonObject {
  const fields = variants.find(({ choice }) => choice.value === word)?.fields ?? [];
  return { [tag]: word, ...blankFields(fields, word) };
}

/** A further member of a list, with an id or a floor that none of the others has. */
export function blankMember(
  { member, memberKey, noun }: ControlOf<'list'>,
  others: readonly Json[],
  blank = blankOf(member, noun),
): Json | undefined {
  const key = memberKey ?? 'id';
  if (!isObject(blank) || !(key in blank)) return blank;
  const taken = new Set(others.map((other) => childOf(other, key)));
  const nth = (count: number): Json =>
    typeof blank[key] === 'number' ? count : `${noun.replace(/\W/g, '_')}_${count}`;
  let count = 1;
  while (taken.has(nth(count))) count++;
  return { ...blank, [key]: nth(count) };
}
