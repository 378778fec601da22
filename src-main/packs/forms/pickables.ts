import type { Choice, Pickables } from '../../../src-shared/views/forms';
import { type NameKind, VITALS } from '../../core/content';
import { presentArt } from '../../presentation/art';
import type { PackContents } from '../contents';
import { bareOf } from '../ids';
import { childOf } from '../json/values';
import type { Resolver } from '../linking/resolver';
import type { PackLoad } from '../load';
import { choicesOf } from '../options';
import { QUERY_MEANINGS, SUBJECT_MEANINGS, VARIABLE_MEANINGS } from '../shapes/formula-names';
import { visitNamingFields } from '../shapes/links';
import { type Definition, shapeOfStatement } from '../statements';
import { inPlainWords, withoutMarkup } from './labels';

type Lists = Pickables['lists'];

export function pickablesOf(resolver: Resolver, load: PackLoad): Pickables {
  const { pack, catalogue } = resolver;
  const inScope = catalogue
    .scopesOf(pack)
    .flat()
    .flatMap((id) => catalogue.packs.get(id) ?? []);

  const lists: Lists = { ...sharedNamesIn(inScope) };
  for (const owner of inScope) {
    const others = inScope.filter((other) => other !== owner);
    for (const [bareId, definition] of owner.definitions) {
      const isPlain = owner === inScope[0] || !others.some(({ definitions }) => definitions.has(bareId));
      (lists[definition.kind] ??= []).push(choiceOf(definition, isPlain ? bareId : definition.id, load));
    }
  }
  lists.pack = load.packs
    .filter(({ id, isChosen }) => isChosen && id !== pack.manifest.id)
    .map(({ id, name, description }) => ({ value: id, name, detail: description }));
  const isLoaded = load.packs.some(({ path, status }) => path === pack.path && status === 'loaded');
  for (const [path, { format, isUsable }] of pack.media) {
    const imageId = isLoaded && format.noun === 'image' ? `${pack.manifest.id}:${path}` : null;
    const art = { emblem: format.noun === 'image' ? 'treasure-map' : 'speaker', imageId };
    if (isUsable) (lists[format.noun] ??= []).push({ value: path, name: path, detail: '', art });
  }
  return { lists, terms: termsOf(lists, pack) };
}

/** An entry of a faulty pack is known only as it is written. */
function choiceOf(definition: Definition, value: string, { entries }: PackLoad): Choice {
  const entry = entries.get(definition.id)?.template ?? definition.fields;
  const [name, detail = '', art, type] = ['name', 'description', 'art', 'type'].map((key) => {
    const field = childOf(entry, key);
    return typeof field === 'string' ? field : undefined;
  });
  // The images of a pack that is not loaded are not served.
  const isShown = art !== undefined && (entries.has(definition.id) || !art.includes('/'));
  return {
    value,
    name: definition.kind === 'stat' || !name ? inPlainWords(bareOf(definition.id)) : name,
    detail,
    type,
    ...(isShown && { art: presentArt(art, 'help') }),
  };
}

function sharedNamesIn(packs: readonly PackContents[]): Record<NameKind, Choice[]> {
  const names = { flag: new Set<string>(), counter: new Set<string>(), tag: new Set<string>() };
  for (const statement of packs.flatMap(({ statements }) => statements)) {
    visitNamingFields(shapeOfStatement(statement), statement.fields, {
      formula: (formula) => formula,
      name: (name, { kind }) => void names[kind].add(name),
    });
  }
  const listed = (kind: NameKind): Choice[] =>
    [...names[kind]].map((name) => ({ value: name, name, detail: '' }));
  return { flag: listed('flag'), counter: listed('counter'), tag: listed('tag') };
}

function termsOf(lists: Lists, { options }: PackContents): Choice[] {
  const term = (value: string, detail: string): Choice => ({
    value,
    name: value,
    detail: withoutMarkup(detail),
  });
  const ofEach = (list: string, make: (value: string) => string, meaning: string): Choice[] =>
    (lists[list] ?? []).map(({ value, name }) => term(make(value), `${name}. ${meaning}`));

  return [
    ...Object.entries(VARIABLE_MEANINGS).map(([name, meaning]) => term(name, meaning)),
    ...Object.entries(SUBJECT_MEANINGS).flatMap(([subject, meaning]) => [
      ...VITALS.map((vital) => term(`${subject}.${vital}`, `${inPlainWords(vital)}. ${meaning}`)),
      ...ofEach('stat', (id) => (/^\w+$/.test(id) ? `${subject}.${id}` : `${subject}['${id}']`), meaning),
      ...ofEach('status', (id) => `status(${subject}, '${id}')`, `Its stacks, or 0. ${meaning}`),
    ]),
    ...ofEach('flag', (name) => `flag('${name}')`, QUERY_MEANINGS.flag),
    ...ofEach('counter', (name) => `counter('${name}')`, QUERY_MEANINGS.counter),
    ...ofEach('item', (id) => `has('${id}')`, QUERY_MEANINGS.has),
    ...ofEach('tag', (name) => `tagged('${name}')`, QUERY_MEANINGS.tagged),
    ...options.flatMap((option) =>
      option.type === 'choice'
        ? choicesOf(option).map(({ id, name }) => term(`option('${option.id}') == '${id}'`, name))
        : term(`option('${option.id}')`, option.name),
    ),
  ];
}
