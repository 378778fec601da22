import { z } from 'zod';
import { EMBLEMS } from '../../../src-shared/emblems';
import { CONTENT_SCHEMAS, type ContentKind, linkFields, MAX_FORMULA_LENGTH } from '../../core/content';
import { isObject } from '../json/values';
import { CONTENT_KINDS } from '../kinds';
import { selectorSchema } from '../linking/selector-links';
import { manifestSchema } from '../manifest';
import { MEMBER_KEYS } from '../shapes/shape';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const ANNOTATIONS = {
  '^(x-|\\$schema$)': { description: 'A note for people or editors. The game ignores it.' },
};
const EDITOR_HINTS = { allowComments: true, allowTrailingCommas: true };
const DRAFT = 'http://json-schema.org/draft-07/schema#';

export function schemaFileName(subject: string): string {
  return `${subject}.schema.json`;
}

/** What an editor needs to complete and check a manifest, and a file of each content folder. By file name. */
export function jsonSchemaFiles(): Map<string, JsonSchema> {
  const manifest: JsonSchema = {
    $schema: DRAFT,
    title: 'Dreadward pack manifest',
    ...EDITOR_HINTS,
    ...convert(manifestSchema),
  };
  const entries = CONTENT_KINDS.map((kind): [string, JsonSchema] => [schemaFileName(kind), fileSchema(kind)]);
  return new Map([[schemaFileName('pack'), manifest], ...entries]);
}

function convert(schema: z.ZodType): JsonSchema {
  const converted = z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      if (jsonSchema.additionalProperties === false) jsonSchema.patternProperties = ANNOTATIONS;
      if (linkFields.get(zodSchema)?.to === 'formula') jsonSchema.maxLength = MAX_FORMULA_LENGTH;
      if (linkFields.get(zodSchema)?.to === 'art') jsonSchema.allOf = [refer('art')];
    },
  });
  return { ...converted, $schema: undefined };
}

function refer(pointer: string): JsonSchema {
  return { $ref: `#/definitions/${pointer}` };
}

function fileSchema(kind: ContentKind): JsonSchema {
  const { definitions: shared, ...entry } = convert(CONTENT_SCHEMAS[kind]);
  const change = changeSchema(entry, 'entry');
  const directives = {
    extends: {
      type: 'string',
      description: 'The entry that this one starts as a copy of, after all its patches.',
    },
    patch: {
      description: 'The entry to change, such as "base:ossuary", or a selector. A patch has no id.',
      anyOf: [{ type: 'string' }, convert(selectorSchema)],
    },
    if: {
      description: `Applies only where this holds, such as "option('hard')".`,
      anyOf: [{ type: 'string' }, { type: 'null' }],
    },
  } satisfies Record<string, JsonSchema>;

  return {
    $schema: DRAFT,
    title: `Dreadward ${kind}`,
    ...EDITOR_HINTS,
    if: { type: 'array' },
    then: { items: refer('statement') },
    else: refer('statement'),
    definitions: {
      statement: {
        type: 'object',
        properties: directives,
        if: { anyOf: [{ required: ['extends'] }, { required: ['patch'] }] },
        then: refer('change'),
        else: refer('entry'),
      },
      entry: { ...entry, properties: { if: directives.if, ...entry.properties } },
      change: {
        ...change,
        properties: { ...directives, ...change.properties },
        oneOf: [{ required: ['id'] }, { required: ['patch'] }],
      },
      ...(isObject(shared) ? shared : {}),
      art: { examples: [...EMBLEMS] },
    },
  };
}

function propertiesOf({ properties = {} }: JsonSchema): [string, JsonSchema][] {
  return Object.entries(properties).flatMap(([key, field]) =>
    typeof field === 'object' ? [[key, field]] : [],
  );
}

function closedObject(properties: readonly (readonly [string, JsonSchema])[]): JsonSchema {
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    patternProperties: ANNOTATIONS,
    additionalProperties: false,
  };
}

/** The object at `pointer` as a patch may write it: no field is required, each may be null, and lists may be edited. */
function changeSchema(object: JsonSchema, pointer: string): JsonSchema {
  const fields = propertiesOf(object).map(([key, field]): [string, JsonSchema] => {
    const here = `${pointer}/properties/${key}`;
    const member = typeof field.items === 'object' && !Array.isArray(field.items) ? field.items : undefined;
    const mergeKey = MEMBER_KEYS.find((name) => member?.properties?.[name]);
    const written: JsonSchema =
      mergeKey && member
        ? { type: 'array', items: { ...changeSchema(member, `${here}/items`), required: [mergeKey] } }
        : partOfSchema(field, here);
    return [key, { description: field.description, anyOf: [written, { type: 'null' }] }];
  });

  const wholeFields = propertiesOf(object).map(([key, { description }]): [string, JsonSchema] => [
    key,
    { description, anyOf: [refer(`${pointer}/properties/${key}`), { type: 'null' }] },
  ]);
  return closedObject([
    ...fields,
    ['replace', { description: 'Fields to set whole, with no merging.', ...closedObject(wholeFields) }],
    [
      'multiply',
      { description: 'Factors by the fields that they scale, such as {"hp": 1.5}.', type: 'object' },
    ],
    ['add', { description: 'Members to add to its lists.', ...listsOf(object, pointer, refer) }],
    [
      'remove',
      {
        description: 'Members to take from its lists, by id or in full.',
        ...listsOf(object, pointer, () => ({ type: 'array' })),
      },
    ],
  ]);
}

/** A patch may write a part of an object, and any other field whole. */
function partOfSchema(field: JsonSchema, pointer: string): JsonSchema {
  if (field.properties) return changeSchema(field, pointer);
  const mayBeObject = [field, ...(field.anyOf ?? []), ...(field.oneOf ?? [])].some(
    (option) => option.type === 'object' || option.oneOf !== undefined,
  );
  return mayBeObject ? { anyOf: [refer(pointer), { type: 'object' }] } : refer(pointer);
}

function listsOf(object: JsonSchema, pointer: string, listAt: (pointer: string) => JsonSchema): JsonSchema {
  return closedObject(
    propertiesOf(object).flatMap(([key, field]): [string, JsonSchema][] => {
      const here = `${pointer}/properties/${key}`;
      const edits = field.type === 'array' ? listAt(here) : listsOf(field, here, listAt);
      const isEditable = field.type === 'array' || propertiesOf(edits).length > 0;
      return isEditable ? [[key, { description: field.description, ...edits }]] : [];
    }),
  );
}
