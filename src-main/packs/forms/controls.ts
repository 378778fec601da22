import { z } from 'zod';
import { jsonSchema, MANIFEST_HANDLE } from '../../../src-shared/views/editor';
import type { Bounds, Choice, Control, FormField } from '../../../src-shared/views/forms';
import {
  CONTENT_SCHEMAS,
  isMedia,
  LARGEST_NUMBER,
  MOMENTS,
  pickFields,
  tuningSchema,
} from '../../core/content';
import { CONTENT_KINDS, TUNING_SECTIONS, tuningIdOf } from '../kinds';
import { manifestSchema } from '../manifest';
import { isRequired, type NumberShape } from '../shapes/describe';
import {
  defaultAt,
  type LinkTarget,
  memberKeyOf,
  type ObjectShape,
  type Shape,
  shapeOf,
  takesRecording,
} from '../shapes/shape';
import { describeField, isMain, labelOf, labelOfWord, nounOf, withoutMarkup } from './labels';

const LONGEST_LINE = 300;
const FORMULA: Control = { type: 'figure', takesRange: false, takesFormula: true };
const WORD_MEANINGS = new Map(Object.entries(MOMENTS).map(([moment, { when }]) => [`on.${moment}`, when]));

const forms = new Map<string, Control>();

/** The form of a kind of entry, of the manifest or of a file of tuning, made from the schema that loads it. */
export function formOf(subject: string): Control | undefined {
  const form = forms.get(subject) ?? makeForm(subject);
  if (form) forms.set(subject, form);
  return form;
}

function makeForm(subject: string): Control | undefined {
  if (subject === MANIFEST_HANDLE) return controlOf(shapeOf(manifestSchema), subject);

  const kind = CONTENT_KINDS.find((each) => each === subject);
  const section = TUNING_SECTIONS.find((each) => tuningIdOf(each) === subject);
  const schema = kind ? CONTENT_SCHEMAS[kind] : section && tuningSchema.shape[section];
  const control = schema && controlOf(shapeOf(schema), subject);
  if (control?.type !== 'object') return control;

  const directives = [
    directive('if', FORMULA, "It applies only where this holds of the pack's options."),
    ...(kind
      ? [directive('extends', { type: 'pick', lists: [kind] }, 'The entry that it starts as a copy of.')]
      : []),
  ].filter(({ key }) => !control.fields.some((field) => field.key === key));
  return { ...control, fields: [...control.fields, ...directives] };
}

function directive(key: string, control: Control, description: string): FormField {
  return { key, label: labelOf('', key), description, control, isRequired: false, isMain: false };
}

/** `key` is the field that holds the value. */
function controlOf(shape: Shape, key: string): Control {
  switch (shape.type) {
    case 'object':
      return { type: 'object', fields: fieldsOf(shape, key) };
    case 'variants':
      return variantsControl(shape, key);
    case 'list':
      return listControl(shape, key);
    case 'tuple':
      return tupleControl(shape.members, key);
    case 'map':
      return mapControl(controlOf(shape.key, key), controlOf(shape.value, key));
    case 'either':
      return eitherControl(shape.options, key);
    case 'words':
      return wordsControl(shape.words, key);
    case 'number':
      return { type: 'figure', number: boundsOf(shape), takesRange: false, takesFormula: false };
    case 'formula':
      return FORMULA;
    case 'link':
      return linkControl(shape.to);
    case 'text':
      return textControl(shape);
    case 'summary':
      return { type: 'text', isLong: true, hasHoles: true };
    case 'boolean':
      return { type: 'switch', isOnlyTrue: false };
    case 'any':
      throw new Error(`A form has no control for the schema of "${key}".`);
  }
}

function fieldsOf(shape: ObjectShape, owner: string): FormField[] {
  return [...shape.fields].map(([key, field]) => {
    const control = controlOf(field.shape, key);
    const isArt = control.type === 'pick' && control.takesEmblem === true && key === 'art';
    const need = { key, isRequired: isRequired(field) };
    return {
      ...need,
      label: labelOf(owner, key),
      description: isArt
        ? 'An emblem, or an image: choose one, or drop it here.'
        : describeField(owner, key, field.description ?? '', [...shape.fields.keys()]),
      control,
      isMain: isMain(owner, need, shape.fields.size),
      default: control.type === 'object' ? undefined : jsonSchema.safeParse(defaultAt(shape, key)).data,
    };
  });
}

function variantsControl({ tag, options }: Extract<Shape, { type: 'variants' }>, key: string): Control {
  const variants = [...options].map(([word, option]) => ({
    choice: wordChoice(tag, String(word), option.fields.get(tag)?.description),
    // Every list of effects is alike, whatever it is called.
    fields: fieldsOf(option, options.has('giveItem') ? 'effects' : key).filter((field) => field.key !== tag),
  }));
  return { type: 'variants', tag, variants };
}

function listControl(shape: Extract<Shape, { type: 'list' }>, key: string): Control {
  const member = controlOf(shape.member, key);
  const { minimum, maximum } = lengthsOf(shape.schema);
  const [list] = member.type === 'pick' && member.lists.length === 1 ? member.lists : [];
  const isOfEffects = shape.member.type === 'variants' && shape.member.options.has('giveItem');
  return {
    type: 'list',
    member,
    noun: list ?? (isOfEffects ? 'effect' : member.type === 'text' && member.isLong ? 'line' : nounOf(key)),
    memberKey: memberKeyOf(shape),
    least: minimum ?? 0,
    most: shape.most ?? maximum,
  };
}

function lengthsOf(schema: z.ZodArray | undefined): { minimum?: number; maximum?: number } {
  if (!schema) return {};
  const { minItems, maxItems } = z.toJSONSchema(schema.clone({ ...schema.def, element: z.null() }));
  return { minimum: minItems, maximum: maxItems };
}

/** Where the keys are few and known, each is a field. */
function mapControl(key: Control, value: Control): Control {
  if (key.type !== 'words') return { type: 'map', key, value };
  const common = { description: '', control: value, isRequired: false, isMain: true };
  return {
    type: 'object',
    fields: key.choices.map((word) => ({ key: word.value, label: word.name, ...common })),
  };
}

function tupleControl(members: readonly Shape[], key: string): Control {
  const fields = members.map((member, index) => ({
    key: String(index),
    label: (members.length === 2 ? ['X', 'Y'][index] : undefined) ?? String(index + 1),
    description: '',
    control: controlOf(member, key),
    isRequired: true,
    isMain: true,
  }));
  return { type: 'tuple', fields };
}

function eitherControl(options: readonly Shape[], key: string): Control {
  const [first, ...others] = options;
  if (first?.type !== 'number' || others.some(({ type }) => type !== 'tuple' && type !== 'formula'))
    return { type: 'either', options: options.map((option) => controlOf(option, key)) };
  const takes = (type: Shape['type']): boolean => others.some((option) => option.type === type);
  return {
    type: 'figure',
    number: boundsOf(first),
    takesRange: takes('tuple'),
    takesFormula: takes('formula'),
  };
}

/** The bounds that only keep the arithmetic safe are left to the loader. */
function boundsOf({ isWhole, min, max }: NumberShape): Bounds {
  const near = (bound = Infinity): number | undefined =>
    Math.abs(bound) < LARGEST_NUMBER ? bound : undefined;
  return { isWhole, min: near(min), max: near(max) };
}

function wordsControl(words: readonly unknown[], key: string): Control {
  const [first] = words;
  if (first === true) return { type: 'switch', isOnlyTrue: true };
  if (words.length === 1) return { type: 'fixed', value: jsonSchema.parse(first) };
  const choices = words.map(String).map((word) => wordChoice(key, word, WORD_MEANINGS.get(`${key}.${word}`)));
  return { type: 'words', choices };
}

function wordChoice(key: string, word: string, meaning = ''): Choice {
  return { value: word, name: labelOfWord(key, word), detail: withoutMarkup(meaning) };
}

function linkControl(to: LinkTarget): Control {
  if (!isMedia(to)) return { type: 'pick', lists: [...to], file: takesRecording(to) ? 'sound' : undefined };
  return { type: 'pick', lists: [], file: to === 'sound' ? 'sound' : 'image', takesEmblem: to === 'art' };
}

function textControl({ name, schema }: Extract<Shape, { type: 'text' }>): Control {
  if (name) return { type: 'pick', lists: [name.kind], takesNew: 'name' };
  const source = schema && pickFields.get(schema);
  if (source?.type === 'colour') return { type: 'colour' };
  if (source?.type === 'pack') return { type: 'pick', lists: ['pack'], takesNew: 'name' };
  if (source) return { type: 'pick', lists: [], membersOf: source.of, takesNew: source.orColour && 'colour' };
  return { type: 'text', isLong: (schema?.maxLength ?? 0) > LONGEST_LINE, hasHoles: false };
}
