import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { CONTENT_SCHEMAS, tuningSchema } from '../../../src-main/core/content';
import { formOf } from '../../../src-main/packs/forms';
import { manifestSchema } from '../../../src-main/packs/manifest';
import { blankOf } from '../../../src-shared/forms/blank';
import { type Control, controlSchema } from '../../../src-shared/views/forms';

const SUBJECTS: [string, z.ZodType][] = [
  ...Object.entries(CONTENT_SCHEMAS),
  ...Object.entries(tuningSchema.shape).map(([key, schema]): [string, z.ZodType] => [
    `configs/${key}`,
    schema,
  ]),
  ['pack', manifestSchema],
];

/** Every field at any depth, by zod's own account of the schema. */
function pathsInSchema(node: any, root = node, path = ''): string[] {
  const within = (inner, step = '') => (inner ? pathsInSchema(inner, root, path + step) : []);
  if (node.$ref) return within(root.$defs[node.$ref.split('/').at(-1)]);
  const properties =
    node.properties ??
    Object.fromEntries((node.propertyNames?.enum ?? []).map((key) => [key, node.additionalProperties]));
  return [
    ...Object.entries(properties).flatMap(([key, field]) => [`${path}/${key}`, ...within(field, `/${key}`)]),
    ...[...(node.anyOf ?? []), ...(node.oneOf ?? [])].flatMap((option) => within(option)),
    ...within(node.items, '/*'),
    ...(node.propertyNames?.enum ? [] : within(node.additionalProperties, '/*')),
  ];
}

function controlsIn(control: Control, path = ''): [string, Control][] {
  const ofFields = (fields) => fields.flatMap((field) => controlsIn(field.control, `${path}/${field.key}`));
  const inner = {
    object: ({ fields }) => ofFields(fields),
    variants: ({ tag, variants }) => [
      [`${path}/${tag}`, control],
      ...variants.flatMap(({ fields }) => ofFields(fields)),
    ],
    either: ({ options }) => options.flatMap((option) => controlsIn(option, path)),
    list: ({ member }) => controlsIn(member, `${path}/*`),
    map: ({ value }) => controlsIn(value, `${path}/*`),
  }[control.type];
  return [[path, control], ...(inner?.(control) ?? [])];
}

describe.each(SUBJECTS)('the form of %s', (subject, schema) => {
  const form = formOf(subject);

  it('has a control for every field', () => {
    const controls = new Map(controlsIn(form));
    const fields = pathsInSchema(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));
    expect(fields.length).toBeGreaterThan(1);
    expect(fields.filter((path) => !controls.has(path))).toEqual([]);
  });
});

describe.each(Object.entries<z.ZodType>(CONTENT_SCHEMAS))('a new %s', (subject, schema) => {
  it('lacks only what must be picked', () => {
    const form = formOf(subject);
    const controls = new Map(controlsIn(form));
    const issues = schema.safeParse({ ...(blankOf(form, subject) as object), id: 'new' }).error?.issues ?? [];
    const isPicked = (path: string) =>
      [path, `${path}/*`].some((each) => controls.get(each)?.type === 'pick');
    const unpicked = issues.filter(({ path }) => !isPicked(`/${path.join('/').replace(/\d+/g, '*')}`));
    expect(unpicked).toEqual([]);
  });
});

describe('the form of a monster', () => {
  const form: any = formOf('monster');
  const field = (key: string) => form.fields.find((each) => each.key === key);

  it('is as the channel says', () => {
    expect(controlSchema.parse(form)).toEqual(form);
  });

  it('begins with the few fields that matter, in plain words', () => {
    const labels = form.fields.filter(({ isMain }) => isMain).map(({ label }) => label);
    expect(labels).toEqual([
      'Name',
      'Rank',
      'Description',
      'Picture',
      'Health',
      'Damage',
      'Moves',
      'Triggers',
    ]);
  });

  it('has the bounds and defaults of its schema, and picks its ids', () => {
    expect(field('hp').control).toMatchObject({ number: { isWhole: true, min: 1 }, takesRange: true });
    expect(field('speed').default).toBe('normal');
    expect(field('escort').control).toMatchObject({ most: 3, member: { type: 'pick', lists: ['monster'] } });
    expect(field('cycle').control).toMatchObject({ least: 1, member: { type: 'pick', membersOf: 'moves' } });
  });
});

it('speaks of another field by the label that the form gives it', () => {
  const direction = controlsIn(formOf('dungeon'))
    .find(([path]) => path === '/floors/*/rooms/*/exits/*')
    .flatMap((control: any) => control.fields ?? [])
    .find(({ key }) => key === 'direction');
  expect(direction.description).toBe('The way it leads. An exit has this, a “Button”, or both.');
});
