import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { po } from 'gettext-parser';
import { expect, test } from 'vitest';
import { nodeInstallation } from '../../src-main/cli/node-installation';
import { dreadwardOf } from '../support/cli';
import { ROOT, writeFiles } from '../support/folders';
import { tempFolder } from '../support/services';

const MANIFEST = { format: 1, id: 'eels', name: 'Eels', version: '1.0.0', authors: ['Ann'] };
const EEL = { id: 'eel', name: 'Eel', type: 'valuable', value: 1, description: 'Wet.' };
const PIKE = { id: 'pike', name: 'Pike', type: 'valuable', value: 1 };

function openPack(files: Record<string, unknown>) {
  const dir = tempFolder({ 'pack.json': MANIFEST, ...files });
  const template = tempFolder({ 'interface.pot': 'msgid "Go on"\nmsgstr ""\n' });
  const installation = { ...nodeInstallation(ROOT), interfaceTemplate: path.join(template, 'interface.pot') };
  const run = (...args: string[]) => dreadwardOf(installation, ['translate', dir, ...args]);
  const file = path.join(dir, 'lang', 'de.po');
  return {
    dir,
    file,
    run,
    check: () => dreadwardOf(installation, ['check', dir, '--seeds', '1', '--json']),
    translate: async (...args: string[]) => JSON.parse((await run('de', '--json', ...args)).stdout),
    table: () => po.parse(readFileSync(file)),
  };
}

const entry = (context: string, original: string, text: string) =>
  `msgctxt "${context}"\nmsgid "${original}"\nmsgstr "${text}"\n\n`;

test('a pack with content gets its own words, those of its patches too, and no id or author', async () => {
  const pack = openPack({
    'items/all.json': [EEL, { patch: 'base:lockpick', name: 'Fish Bone' }],
    'themes/more.json': { patch: 'base:ossuary_theme', add: { whispers: ['Glub.'] } },
  });
  expect(await pack.translate()).toEqual({ file: pack.file, total: 5, translated: 0 });
  const { headers, translations } = pack.table();
  expect(headers.Language).toBe('de');
  expect(Object.entries(translations).map(([context, byId]) => [context, ...Object.keys(byId)])).toEqual([
    ['', ''],
    ['eels/pack.json', 'Eels'],
    ['eels:eel', 'Eel', 'Wet.'],
    ['base:lockpick', 'Fish Bone'],
    ['base:ossuary_theme', 'Glub.'],
  ]);
});

test('a pack with none gets the interface, the base game and the packs that come with it', async () => {
  const pack = openPack({});
  await pack.translate();
  const { translations } = pack.table();
  expect(translations['']).toHaveProperty(['Go on']);
  expect(translations['base:ossuary']).toHaveProperty(['The Ossuary']);
  expect(translations['underground:underground']).toHaveProperty(['The Underground']);
  expect(translations['hard_mode/pack.json']).toHaveProperty(['Toughness']);
});

test('--for reaches an installed pack that is no dependency', async () => {
  const pack = openPack({ 'lang/de.po': entry('hard_mode/pack.json', 'Hard', 'Schwer') });
  await pack.translate('--for', 'hard_mode');
  const { translations } = pack.table();
  expect(Object.keys(translations)).toEqual(['', 'eels/pack.json', 'hard_mode/pack.json']);
  expect(translations['hard_mode/pack.json']).not.toHaveProperty(['Hard']);
});

test('words that an absent pack patches into the base game are kept, with no warning', async () => {
  const pack = openPack({});
  const cat = tempFolder({
    'cat/pack.json': { ...MANIFEST, id: 'cat' },
    'cat/items/all.json': { patch: 'base:lockpick', name: 'Claw' },
  });
  await pack.translate('--mods', cat, '--for', 'cat');
  const written = readFileSync(pack.file, 'utf8');
  writeFileSync(pack.file, written.replace('"Claw"\nmsgstr ""', '"Claw"\nmsgstr "Kralle"'));

  await pack.translate('--for', 'eels');
  expect(pack.table().translations['base:lockpick'].Claw.msgstr).toEqual(['Kralle']);
  expect(JSON.parse((await pack.check()).stdout).problems).toEqual([]);
});

test('check points out each translation that the interface would never show', async () => {
  const entries = [
    ['', 'Go on'],
    ['', 'The Ossuary'],
    ['', 'Go onn'],
    ['button', 'Go on'],
    ['', 'Words of an old release'],
  ];
  const pack = openPack({
    'lang/de.po': entries.map(([context, text]) => entry(context, text, 'Los')).join(''),
  });
  const { ok, problems } = JSON.parse((await pack.check()).stdout);
  expect(ok).toBe(true);
  expect(problems.map(({ line, code, message }) => `${line} ${code} ${message}`)).toEqual([
    expect.stringMatching(/^7 no-effect .*needs msgctxt "base:ossuary"/),
    expect.stringMatching(/^11 no-effect .*Did you mean "Go on"/),
    expect.stringMatching(/^15 no-effect .*Take out its msgctxt/),
    expect.stringMatching(/^19 no-effect .*brings this file up to date/),
  ]);
});

test('--for is remembered, and names a pack that is not loaded', async () => {
  const pack = openPack({ 'items/eel.json': EEL });
  expect((await pack.translate('--for', 'interface')).total).toBe(4);
  expect((await pack.translate()).total).toBe(4);
  expect(await pack.run('de', '--for', 'pikes')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/"pikes" is not loaded/),
  });
});

test('an update keeps all of a translator’s work, through a change, a removal and a return', async () => {
  const pack = openPack({
    'items/all.json': [EEL, PIKE],
    'lang/de.po': [
      '# By Ann\nmsgid ""\nmsgstr "Last-Translator: Ann\\n"\n\n',
      `# A fish\n${entry('eels:eel', 'Eel', 'Aal')}`,
      entry('eels:eel', 'Eel', 'Flussaal'),
      entry('eels:eel', 'Wet.', 'Nass.'),
      entry('eels:pike', 'Pike', 'Hecht'),
      entry('absent:carp', 'Carp', 'Karpfen'),
      '# Ask Bo',
    ].join(''),
  });
  expect(await pack.translate()).toMatchObject({ total: 4, translated: 3 });

  writeFiles(pack.dir, { 'items/all.json': [{ ...EEL, description: 'Very "wet".' }] });
  expect(await pack.translate()).toMatchObject({ total: 3, translated: 1 });
  const { headers, translations, obsolete } = pack.table();
  expect(headers['Last-Translator']).toBe('Ann');
  expect(translations[''][''].comments?.translator).toBe('By Ann\nAsk Bo');
  expect(translations['eels:eel']).toMatchObject({
    Eel: { msgstr: ['Aal'], comments: { translator: 'A fish\nAlso: Flussaal' } },
    'Very "wet".': { msgstr: ['Nass.'], comments: { flag: 'fuzzy', previous: 'msgid "Wet."' } },
  });
  expect(translations['absent:carp'].Carp.msgstr).toEqual(['Karpfen']);
  expect(obsolete?.['eels:pike'].Pike.msgstr).toEqual(['Hecht']);

  const once = readFileSync(pack.file, 'utf8');
  await pack.translate();
  expect(readFileSync(pack.file, 'utf8')).toBe(once);

  writeFiles(pack.dir, { 'items/all.json': [EEL, PIKE] });
  await pack.translate();
  expect(pack.table().translations['eels:pike'].Pike.msgstr).toEqual(['Hecht']);
  expect(pack.table().obsolete).toBeUndefined();
});

test('a reworded patch carries its translation over, and one of the base game stays', async () => {
  const pack = openPack({
    'items/all.json': { patch: 'base:lockpick', name: 'Fish Spine' },
    'lang/de.po': `#. item: name\n${entry('base:lockpick', 'Fish Bone', 'Gräte')}${entry('base:ossuary', 'The Ossuary', 'Das Beinhaus')}`,
  });
  await pack.translate();
  const { translations } = pack.table();
  expect(Object.values(translations['base:lockpick'])).toMatchObject([
    { msgid: 'Fish Spine', msgstr: ['Gräte'], comments: { flag: 'fuzzy' } },
  ]);
  expect(translations['base:ossuary']['The Ossuary'].msgstr).toEqual(['Das Beinhaus']);
});

test('a file is found however its language is spelt, and a broken one is left as it is', async () => {
  const pack = openPack({ 'items/eel.json': EEL, 'lang/pt_BR.po': entry('eels:eel', 'Eel', 'Enguia') });
  expect((await pack.run('pt-br')).stdout).toMatch(/pt_BR.po: 1 of 3/);
  expect(readdirSync(path.join(pack.dir, 'lang'))).toEqual(['pt_BR.po']);

  const broken = 'msgid "Eel"\nmsgstr "Aal\n';
  writeFileSync(pack.file, broken);
  expect(await pack.run('de')).toMatchObject({ status: 1, stderr: expect.stringMatching(/de.po:2:8/) });
  expect(readFileSync(pack.file, 'utf8')).toBe(broken);
  expect((await pack.run('German')).status).toBe(2);
});
