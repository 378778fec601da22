/** The controls of what only a patch has, made from those of its kind: `multiply`, and a selector's `where`. */

import type { Control, ControlOf, FormField } from '../views/forms';
import { t } from '../words';

const FACTOR: Control = {
  type: 'figure',
  number: { isWhole: false, min: 0 },
  takesRange: false,
  takesFormula: true,
};
const TEXT: Control = { type: 'text', isLong: false, hasHoles: false };

function fieldOf(key: string, label: string, control: Control, description = ''): FormField {
  return { key, label, description, control, isRequired: false, isMain: false };
}

function objectOf(
  fields: readonly FormField[],
  convert: (control: Control) => Control | undefined,
): Control | undefined {
  // Variants share fields.
  const distinct = [...new Map(fields.map((field) => [field.key, field])).values()];
  const converted = distinct.flatMap(({ key, label, description, control: own }) => {
    const control = convert(own);
    return control ? fieldOf(key, label, control, description) : [];
  });
  return converted.length > 0 ? { type: 'object', fields: converted } : undefined;
}

function fieldsIn(control: ControlOf<'object' | 'variants'>): readonly FormField[] {
  return control.type === 'object' ? control.fields : control.variants.flatMap(({ fields }) => fields);
}

function factorOf(control: Control): Control | undefined {
  if (control.type === 'figure') return control.number && FACTOR;
  if (control.type === 'list') return factorOf(control.member);
  if (control.type === 'object' || control.type === 'variants') return objectOf(fieldsIn(control), factorOf);
  if (control.type === 'either')
    return control.options.some(({ type }) => type === 'figure') ? FACTOR : undefined;
  const value = control.type === 'map' && factorOf(control.value);
  return value ? { ...control, value } : undefined;
}

/** Nothing, where none of the fields holds a number. */
export function multiplyField(fields: readonly FormField[]): FormField | undefined {
  const control = objectOf(fields, factorOf);
  const description = t('Makes a number larger or smaller, whatever it was: 1.5 is half as much again.');
  return control && fieldOf('multiply', t('Multiply'), control, description);
}

function valueOf(control: Control): Control | undefined {
  if (control.type === 'words') return control;
  if (control.type === 'switch') return { ...control, isOnlyTrue: false };
  if (control.type === 'pick') return control.membersOf ? TEXT : control;
  if (control.type === 'text') return control.isLong ? undefined : TEXT;
  return control.type === 'figure' && control.number ? { ...control, takesFormula: false } : undefined;
}

/** A test is of one value or of several. A list has no other name for its members than `memberKey`. */
function testOf(control: Control): Control | undefined {
  if (control.type === 'object' || control.type === 'variants') return objectOf(fieldsIn(control), testOf);
  if (control.type === 'map') return valueOf(control.value) && control;
  const one =
    control.type !== 'list' ? valueOf(control) : control.memberKey === 'id' ? TEXT : valueOf(control.member);
  if (!one) return undefined;
  const isSingle = one.type === 'switch' || (one.type === 'figure' && one.takesRange);
  // Of a field that is a list, an entry must hold all that are given. So it may be given none.
  const least = control.type === 'list' ? 0 : 1;
  const several: Control = { type: 'list', member: one, noun: t('another'), least };
  return { type: 'either', options: isSingle ? [one] : [one, several] };
}

/** The `patch` of a selector. `fields` are those of its kind. */
export function selectorField(fields: readonly FormField[], kind: string): FormField {
  const where = objectOf(
    [
      fieldOf(
        'pack',
        t('Pack'),
        { type: 'pick', lists: ['pack'], takesNew: 'name' },
        t('The pack that made it.'),
      ),
      ...fields
        .filter(({ key }) => key !== 'extends')
        .map((field) =>
          field.key === 'id' ? fieldOf('id', t('Entry'), { type: 'pick', lists: [kind] }) : field,
        ),
    ],
    testOf,
  );
  const description = t(
    'It changes each entry of its kind for which all of these hold. With none, it changes them all.',
  );
  const label = t('Which entries');
  const control: Control = {
    type: 'object',
    fields: [
      { ...fieldOf('kind', '', { type: 'fixed', value: kind }), isRequired: true },
      ...(where ? [fieldOf('where', label, where, description)] : []),
    ],
  };
  return { ...fieldOf('patch', label, control), isRequired: true, isMain: true };
}
