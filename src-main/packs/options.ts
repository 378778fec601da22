import { z } from 'zod';
import { LARGEST_NUMBER, localId, name, prose, uniqueBy } from '../core/content';
import { listOf } from './problems/wording';

const SWITCH_WORDS = new Map(Object.entries({ true: true, on: true, false: false, off: false }));

const figure = z.number().min(-LARGEST_NUMBER).max(LARGEST_NUMBER);

const optionFields = {
  id: z
    .string()
    .regex(/^[a-zA-Z0-9_-]{1,100}$/, 'An id is made of letters, digits, _ and -')
    .describe("What a formula calls it, as in option('hard')."),
  name,
  description: prose.default('').describe('What the Mods screen says of it.'),
};

const choiceSchema = z.union([
  localId,
  z.strictObject({ id: localId.describe('What a formula calls it.'), name }),
]);

const optionSchema = z
  .discriminatedUnion('type', [
    z.strictObject({
      type: z.literal('boolean').describe('A switch. In a formula it is 1 or 0.'),
      ...optionFields,
      default: z.boolean().describe('What it is until the player sets it.'),
    }),
    z.strictObject({
      type: z.literal('number').describe('A number.'),
      ...optionFields,
      default: figure.describe('What it is until the player sets it.'),
      min: figure.optional().describe('The least that it may be.'),
      max: figure.optional().describe('The most that it may be.'),
    }),
    z.strictObject({
      type: z.literal('choice').describe("One of a list. A formula asks option('mode') == 'grim'."),
      ...optionFields,
      default: localId.describe('The id of the choice that stands until the player makes one.'),
      choices: z.array(choiceSchema).min(2).max(50).describe('Each is an id, or an id and a name.'),
    }),
  ])
  .superRefine((option, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    const ids = choicesOf(option).map(({ id }) => id);
    if (new Set(ids).size < ids.length) refuse('choices', 'Each choice needs an id of its own');
    else if (!admits(option, option.default)) refuse('default', `The default is ${describeOption(option)}`);
  });

export const optionsSchema = z
  .array(optionSchema)
  .max(50)
  .superRefine(uniqueBy('id'))
  .default([])
  .describe('What the player may set on the Mods screen.');

export type PackOption = z.infer<typeof optionSchema>;
export type OptionValue = PackOption['default'];

export interface OptionChoices {
  /** What the player has set, by full id, such as `hard_mode:toughness`. A value may be typed out as text. */
  readonly options?: Readonly<Record<string, OptionValue>>;
}

export type SetOption = PackOption & { readonly value: OptionValue };

export function choicesOf(option: PackOption): { id: string; name: string }[] {
  const choices = option.type === 'choice' ? option.choices : [];
  return choices.map((choice) => (typeof choice === 'string' ? { id: choice, name: choice } : choice));
}

export function boundsOf({
  min = -LARGEST_NUMBER,
  max = LARGEST_NUMBER,
}: Extract<PackOption, { type: 'number' }>): { min: number; max: number } {
  return { min, max };
}

function admits(option: PackOption, value: unknown): value is OptionValue {
  if (option.type === 'boolean') return typeof value === 'boolean';
  if (option.type === 'choice') return choicesOf(option).some(({ id }) => id === value);
  const { min, max } = boundsOf(option);
  return typeof value === 'number' && min <= value && value <= max;
}

/** A value as it is stored or typed. Nothing, where the option cannot take it. */
export function readOptionValue(option: PackOption, given: OptionValue | undefined): OptionValue | undefined {
  const value = typeof given === 'string' && option.type !== 'choice' ? fromText(given.trim()) : given;
  return admits(option, value) ? value : undefined;
}

/** Keyboards give full-width digits and decimal commas. A comma before three digits may mark thousands, and is refused. */
function fromText(typed: string): OptionValue | undefined {
  const text = typed.normalize('NFKC').replace(/,(?!\d{3}$)/, '.');
  return /^-?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : SWITCH_WORDS.get(text.toLowerCase());
}

/** The values that `check` tries besides the default. */
export function otherValuesOf(option: PackOption): OptionValue[] {
  const values =
    option.type === 'number'
      ? [option.min, option.max]
      : option.type === 'boolean'
        ? [true, false]
        : choicesOf(option).map(({ id }) => id);
  return values.flatMap((value) => (value === undefined || value === option.default ? [] : [value]));
}

/** What it may be set to. */
export function describeOption(option: PackOption): string {
  if (option.type === 'boolean') return 'true or false';
  if (option.type === 'choice')
    return listOf(
      choicesOf(option).map(({ id }) => id),
      'or',
    );
  const { min, max } = boundsOf(option);
  return `a number from ${min} to ${max}`;
}

/** A value that an update of the pack no longer allows gives way to the default. */
export function setOptions(
  { id, options }: { readonly id: string; readonly options: readonly PackOption[] },
  { options: chosen = {} }: OptionChoices,
): SetOption[] {
  return options.map((option) => ({
    ...option,
    value: readOptionValue(option, chosen[`${id}:${option.id}`]) ?? option.default,
  }));
}
