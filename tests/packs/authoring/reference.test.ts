import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { generatedFiles } from '../../../scripts/pack-reference/files';
import { CONTENT_FOLDERS } from '../../../src-main/core/content';
import { jsonSchemaFiles } from '../../../src-main/packs/authoring';
import { CONTENT_KINDS } from '../../../src-main/packs/kinds';
import { ROOT } from '../../support/folders';
import { EEL, manifest } from '../support/files';

const schemas = jsonSchemaFiles();
const ajv = new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } });
const accepts = (subject: string, value: unknown) =>
  ajv.validate(schemas.get(`${subject}.schema.json`)!, value);

function* undescribedFields(node: any, pointer: string): Generator<string> {
  if (typeof node !== 'object' || node === null) return;
  for (const [key, field] of Object.entries<any>(node.properties ?? {}))
    if (!field.description) yield `${pointer}/${key}`;
  for (const [key, child] of Object.entries(node)) yield* undescribedFields(child, `${pointer}/${key}`);
}

it('has a reference and schemas that are current: else run "npm run docs:packs"', async () => {
  const stale = [...(await generatedFiles())].filter(
    ([file, text]) => readFileSync(path.join(ROOT, file), 'utf8') !== text,
  );
  expect(stale.map(([file]) => file)).toEqual([]);
  expect(readdirSync(path.join(ROOT, 'schemas')).sort()).toEqual([...schemas.keys()].sort());
});

describe("the editors' schemas", () => {
  it('describe every field', () => {
    expect([...schemas].flatMap(([name, schema]) => [...undescribedFields(schema, name)])).toEqual([]);
  });

  it.each(CONTENT_KINDS)('accept every shipped file of %s entries', (kind) => {
    const files = ['content', 'mods']
      .flatMap((folder) =>
        readdirSync(path.join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
          path.join(folder, name),
        ),
      )
      .filter(
        (file) =>
          file.endsWith('.json') &&
          file.split(path.sep)[file.startsWith('mods') ? 2 : 1] === CONTENT_FOLDERS[kind],
      );
    expect(files).not.toEqual([]);
    expect(
      files.filter((file) => !accepts(kind, JSON.parse(readFileSync(path.join(ROOT, file), 'utf8')))),
    ).toEqual([]);
  });

  it.each([
    ['pack', manifest('a', { $schema: 'x', dependencies: { b: '*' } }), true],
    ['pack', manifest('a', { autors: [] }), false],
    [
      'monster',
      [EEL, { id: 'b', extends: 'eel', armor: null, 'x-note': 1, moves: [{ id: 'bite', hits: 2 }] }],
      true,
    ],
    ['monster', { patch: 'ghoul', add: { lines: { death: ['a'] } }, remove: { moves: ['claw'] } }, true],
    ['monster', { ...EEL, hp: '12' }, false],
    ['monster', { id: 'eel', name: 'Eel' }, false],
    ['monster', { patch: 'ghoul', id: 'mine' }, false],
    ['dungeon', { patch: 'ossuary', floors: [{ floor: 1, add: { monsterPool: ['eel'] } }] }, true],
    ['dungeon', { patch: 'ossuary', add: { monsterpool: ['eel'] } }, false],
  ])('judge a %s as the loader does: %j', (subject, value, isValid) => {
    expect(accepts(subject, value)).toBe(isValid);
  });
});
