import { z } from 'zod';
import {
  CONTENT_FOLDERS,
  type ContentRegistry,
  effectSchema,
  LARGEST_NUMBER,
  MOMENTS,
  triggerSchema,
} from '../../src-main/core/content';
import { CONTENT_KINDS, shapeOfKind } from '../../src-main/packs/kinds';
import { manifestSchema } from '../../src-main/packs/manifest';
import { describeShape } from '../../src-main/packs/shapes/describe';
import { shapeOf, type Field, type ObjectShape, type Shape } from '../../src-main/packs/shapes/shape';
import { EMBLEMS } from '../../src-shared/emblems';
import { rulesSections } from './rules';
import { table } from './table';

type Compound = Extract<Shape, { type: 'object' | 'variants' }>;

const INTRODUCTION = `# Pack reference

Every field of a pack. [Making a pack](modding.md) explains ids, \`extends\`, \`patch\`, selectors and options, which
work for every kind of entry. \`npm run docs:packs\` writes this page and \`schemas/\` from the schemas that the game
loads packs with.

A field with a default may be left out, and so may one whose default is blank. A pair is \`[lowest, highest]\`. A number with no
stated bound lies within ${LARGEST_NUMBER.toLocaleString('en')} of 0. Each field that a player reads can be [translated](translating.md) in \`lang/\`.`;

export function referencePage(base: ContentRegistry): string {
  const subjects = [
    { title: 'pack.json', lead: 'The manifest, at the top of the pack.', shape: shapeOf(manifestSchema) },
    ...CONTENT_KINDS.map((kind) => ({
      title: kind,
      lead: `In \`${CONTENT_FOLDERS[kind]}/\`.`,
      shape: shapeOfKind(kind),
    })),
    {
      title: 'trigger',
      lead: 'A member of `triggers`, which holds at most 100.',
      shape: shapeOf(triggerSchema),
    },
    {
      title: 'effect',
      lead: 'A member of `effects` or `onHit`, which hold at most 100.',
      shape: shapeOf(effectSchema),
    },
  ];
  const sections = new Sections(subjects);
  const rules = rulesSections(base);
  const emblems = `## Emblems\n\nThe names that \`art\` takes. They can be seen at game-icons.net.\n\n${EMBLEMS.join(', ')}`;
  return [
    INTRODUCTION,
    [...subjects.map(({ title }) => title), ...rules.keys(), 'Emblems'].map(linkTo).join(' · '),
    ...subjects.map(({ title, lead, shape }) => `## ${title}\n\n${lead}\n\n${sections.bodyOf(shape, title)}`),
    ...[...rules].map(([title, body]) => `## ${title}\n\n${body}`),
    emblems,
  ].join('\n\n');
}

function linkTo(title: string): string {
  return `[${title}](#${title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')})`;
}

function defaultOf({ schema, shape }: Field): string {
  const { success, data } = z.safeParse(schema, undefined);
  if (!success) return '**required**';
  return data === undefined || shape.type === 'object' || shape.type === 'map'
    ? ''
    : `\`${JSON.stringify(data)}\``;
}

/** Gives each nested object a section where it is first met, and links to that from then on. */
class Sections {
  readonly #titles = new Map<string, string>();
  #unwritten: [string, Compound][] = [];

  constructor(subjects: readonly { readonly title: string; readonly shape: Shape }[]) {
    for (const { title, shape } of subjects) {
      if (shape.type === 'object' || shape.type === 'variants') this.#titles.set(signatureOf(shape), title);
    }
  }

  bodyOf(shape: Shape, title: string): string {
    if (shape.type !== 'object' && shape.type !== 'variants') return '';
    this.#unwritten = [];
    const parts = [this.#tableOf(shape, title)];
    for (const [name, nested] of this.#unwritten) parts.push(`### ${name}`, this.#tableOf(nested, name));
    return parts.join('\n\n');
  }

  #tableOf(shape: Compound, title: string): string {
    const head = ['Field', 'Value', 'Default', 'Meaning'];
    if (shape.type === 'object') return table(head, this.#rowsOf(shape, title));

    const options = [...shape.options].map(([word, option]) => ({
      heading: [`\`${JSON.stringify(word)}\``, '', '', '', option.fields.get(shape.tag)?.description ?? ''],
      rows: this.#rowsOf(option, title).filter(([key]) => key !== `\`${shape.tag}\``),
    }));
    const isCommon = (row: string[]): boolean =>
      options.every(({ rows }) => rows.some((each) => each.join() === row.join()));
    const common = options[0]?.rows.filter(isCommon).map((row) => ['any', ...row]) ?? [];
    const own = options.flatMap(({ heading, rows }) => [
      heading,
      ...rows.filter((row) => !isCommon(row)).map((row) => ['', ...row]),
    ]);
    return table([`\`${shape.tag}\``, ...head], [...common, ...own]);
  }

  #rowsOf({ fields }: ObjectShape, title: string): string[][] {
    return [...fields].map(([key, field]) => [
      `\`${key}\``,
      this.#valueOf(field.shape, `${title}.${key}`),
      defaultOf(field),
      field.description ?? '',
    ]);
  }

  #valueOf(shape: Shape, title: string): string {
    if (shape.type === 'list')
      return `a list${shape.most === undefined ? '' : ` of at most ${shape.most}`}, each ${this.#valueOf(shape.member, title)}`;
    if (shape.type === 'formula') return 'a [formula](#formulas)';
    if (shape.type === 'map' && shape.key.type === 'link')
      return 'an object of [stats](#base-stats), each with a number or a formula';
    if (shape.type === 'words' && shape.words.join() === Object.keys(MOMENTS).join())
      return 'a [moment](#moments)';
    if (shape.type === 'either')
      return shape.options.map((option) => this.#valueOf(option, title)).join(', or ');
    if (shape.type !== 'object' && shape.type !== 'variants') return describeShape(shape);

    const signature = signatureOf(shape);
    if (!this.#titles.has(signature)) {
      this.#titles.set(signature, title);
      this.#unwritten.push([title, shape]);
    }
    return `as in ${linkTo(this.#titles.get(signature) ?? title)}`;
  }
}

function signatureOf(shape: Compound): string {
  if (shape.type === 'variants') return [...shape.options.values()].map(signatureOf).join();
  return JSON.stringify([...shape.fields].map(([key, field]) => [key, field.description, defaultOf(field)]));
}
