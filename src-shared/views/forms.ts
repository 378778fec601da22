import { z } from 'zod';
import { type Json, jsonSchema } from './editor';
import { artSchema } from './parts';

/** One of the things that a picker offers. */
const choiceSchema = z.strictObject({
  /** As the open pack would write it. */
  value: z.string(),
  name: z.string(),
  detail: z.string(),
  art: artSchema.optional(),
  /** An entry's own `type`, such as `key` for an item. */
  type: z.string().optional(),
});

const boundsSchema = z.strictObject({
  isWhole: z.boolean(),
  min: z.number().optional(),
  max: z.number().optional(),
});

const plainControlSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('text'),
    isLong: z.boolean(),
    /** Formulas stand in it, in braces. */
    hasHoles: z.boolean(),
  }),
  /** One box for a number, and for a range or a formula where the field takes one. */
  z.strictObject({
    type: z.literal('figure'),
    number: boundsSchema.optional(),
    takesRange: z.boolean(),
    takesFormula: z.boolean(),
  }),
  z.strictObject({ type: z.literal('switch'), isOnlyTrue: z.boolean() }),
  z.strictObject({ type: z.literal('colour') }),
  z.strictObject({ type: z.literal('words'), choices: z.array(choiceSchema) }),
  /** It can be nothing else. */
  z.strictObject({ type: z.literal('fixed'), value: jsonSchema }),
  z.strictObject({
    type: z.literal('pick'),
    /** The `lists` of the pack's `Pickables` that it draws on. */
    lists: z.array(z.string()),
    /** Or the ids of the nearest list of this name around it. */
    membersOf: z.string().optional(),
    takesEmblem: z.boolean().optional(),
    file: z.enum(['image', 'sound']).optional(),
    /** What may be made up on the spot. */
    takesNew: z.enum(['name', 'colour']).optional(),
  }),
]);

export interface FormField {
  readonly key: string;
  readonly label: string;
  readonly description: string;
  readonly control: Control;
  readonly isRequired: boolean;
  /** It is shown before the form is asked for more. */
  readonly isMain: boolean;
  readonly default?: Json | undefined;
}

interface Variant {
  readonly choice: Choice;
  /** Without the tag. */
  readonly fields: readonly FormField[];
}

/** How a value is edited. */
export type Control =
  | z.infer<typeof plainControlSchema>
  | { readonly type: 'object'; readonly fields: readonly FormField[] }
  | { readonly type: 'tuple'; readonly fields: readonly FormField[] }
  | { readonly type: 'variants'; readonly tag: string; readonly variants: readonly Variant[] }
  | { readonly type: 'either'; readonly options: readonly Control[] }
  | { readonly type: 'map'; readonly key: Control; readonly value: Control }
  | {
      readonly type: 'list';
      readonly member: Control;
      /** What one member is called. */
      readonly noun: string;
      /** The field by which a patch finds a member. */
      readonly memberKey?: string | undefined;
      readonly least: number;
      readonly most?: number | undefined;
    };

const fieldsSchema = z.array(
  z.strictObject({
    key: z.string(),
    label: z.string(),
    description: z.string(),
    control: z.lazy(() => controlSchema),
    isRequired: z.boolean(),
    isMain: z.boolean(),
    default: jsonSchema.optional(),
  }),
);

export const controlSchema: z.ZodType<Control> = z.lazy(() =>
  z.union([
    plainControlSchema,
    z.strictObject({ type: z.literal('object'), fields: fieldsSchema }),
    z.strictObject({ type: z.literal('tuple'), fields: fieldsSchema }),
    z.strictObject({
      type: z.literal('variants'),
      tag: z.string(),
      variants: z.array(z.strictObject({ choice: choiceSchema, fields: fieldsSchema })),
    }),
    z.strictObject({ type: z.literal('either'), options: z.array(controlSchema) }),
    z.strictObject({ type: z.literal('map'), key: controlSchema, value: controlSchema }),
    z.strictObject({
      type: z.literal('list'),
      member: controlSchema,
      noun: z.string(),
      memberKey: z.string().optional(),
      least: z.int(),
      most: z.int().optional(),
    }),
  ]),
);

export const pickablesSchema = z.strictObject({
  /** By a kind of entry, or `flag`, `counter`, `tag`, `pack`, `image` or `sound`. */
  lists: z.record(z.string(), z.array(choiceSchema)),
  /** What can be put into a formula. */
  terms: z.array(choiceSchema),
});

export const formulaFaultSchema = z.strictObject({
  message: z.string(),
  /** An index into the text. */
  caret: z.int(),
});

export type Choice = z.infer<typeof choiceSchema>;
export type Bounds = z.infer<typeof boundsSchema>;
export type ControlOf<Type extends Control['type']> = Extract<Control, { type: Type }>;
export type Pickables = z.infer<typeof pickablesSchema>;
export type FormulaFault = z.infer<typeof formulaFaultSchema>;
