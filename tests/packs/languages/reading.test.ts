import { expect, test } from 'vitest';
import { inLanguage } from '../../../src-main/host/language-scope';
import { catalogueFor, translated } from '../../../src-main/packs/languages';
import { createLanguage, t } from '../../../src-shared/words';
import { load } from '../support/packs';

const manifest = (id: string) => ({ format: 1, id, name: id, version: '1.0.0' });
const EELS = {
  'eels/pack.json': manifest('eels'),
  'eels/items/eel.json': { id: 'eel', name: 'Eel', type: 'valuable', value: 1, description: 'It is "wet".' },
};

const HEADER = 'msgid ""\nmsgstr ""\n"Language: de\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n\n';
const CLEAN = `${HEADER}msgctxt "eels:eel"
msgid "Eel"
msgstr "Süßwasseraal 鳗"

msgctxt "eels:eel"
msgid "It is \\"wet\\"."
msgstr "Er ist \\"nass\\"."

msgid "Go on"
msgstr "Weiter"
`;
const GERMAN = { name: 'Süßwasseraal 鳗', description: 'Er ist "nass".', button: 'Weiter' };

async function read(files: Record<string, unknown>, tag = 'de') {
  const loaded = await load({ ...EELS, ...files });
  const catalogue = catalogueFor(tag, loaded.languageFiles);
  const language = createLanguage(tag, { ...catalogue.interface, ...catalogue.packs });
  const speak = <Value>(work: () => Value) => inLanguage(() => language, work);
  const item = (id: string) => speak(() => translated(loaded.registry).find('item', id));
  const eel = item('eels:eel');
  return {
    ...loaded,
    speak,
    item,
    words: { name: eel?.name, description: eel?.description, button: speak(() => t('Go on')) },
  };
}

const inGerman = (text: string | Buffer) => read({ 'eels/lang/de.po': text });
const entry = (original: string, text: string, context = '') =>
  `msgctxt ${JSON.stringify(context)}\nmsgid ${JSON.stringify(original)}\nmsgstr ${JSON.stringify(text)}\n`;

test.each([
  ['clean', CLEAN],
  ['with a byte-order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['with CR alone', CLEAN.replaceAll('\n', '\r')],
  ['as UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['with no header and no last newline', CLEAN.replace(HEADER, '').trimEnd()],
  ['with a header that names the wrong charset', CLEAN.replace('UTF-8', 'ISO-8859-1')],
  ['with no blank lines, indents and trailing spaces', CLEAN.replace(/\n+/g, ' \n\t')],
  ['wrapped', CLEAN.replace('msgstr "Er ist ', 'msgstr ""\n"Er "\n"ist ')],
  [
    'with comments and obsolete entries',
    `# Mine\n${CLEAN}\n#~| msgid "Go"\n#~ msgid "Go on"\n#~ msgstr ""\n#~ "Los"\n# End`,
  ],
  ['with the same entry twice', `${CLEAN}\n${entry('Go on', 'Weiter')}`],
])('a file %s loads alike', async (_, text) => {
  const { words, found } = await inGerman(text);
  expect({ words, found }).toEqual({ words: GERMAN, found: [] });
});

test('the folder as Poedit leaves it loads, and a file that is not read is named', async () => {
  const { words, found } = await read({
    'eels/lang/de_DE.po': CLEAN,
    'eels/lang/de_DE.mo': 'compiled',
    'eels/lang/eels.pot': CLEAN,
    'eels/lang/fr.mo': 'compiled',
    'eels/lang/French.po': CLEAN,
    'eels/lang/it.po.txt': CLEAN,
    'eels/nl.po': CLEAN,
  });
  expect(words).toEqual(GERMAN);
  expect(found).toEqual(
    ['lang/French.po', 'lang/fr.mo', 'lang/it.po.txt', 'nl.po'].map(
      (name) => `warning ignored-file eels/${name}:1:1`,
    ),
  );
});

test.each([
  ['msgstr "Weiter"', 'msgstr "Weiter', '15:8', /not closed/],
  ['msgstr "Weiter"', 'msgstr "Nur "weiter" so"', '15:14', /quote inside/],
  ['msgstr "Weiter"', 'msgstr “Weiter”', '15:8', /straight quotes/],
  ['msgstr "Weiter"', 'msgstr "\\u00fcber"', '15:8', /backslash/],
  ['msgstr "Weiter"', 'msgsrt "Weiter"', '15:1', /line begins/],
  ['msgstr "Weiter"', '<<<<<<< HEAD\nmsgstr "Weiter"', '15:1', /merge/],
  ['msgstr "Weiter"', 'msgstr "Weiter"\nmsgstr "Los"', '14:1', /one msgstr/],
  ['msgstr "Süßwasseraal 鳗"', '', '6:1', /one msgstr/],
])('%s written as %s is an error at %s', async (sound, broken, place, advice) => {
  const { found, messages } = await inGerman(CLEAN.replace(sound, broken));
  expect(found).toEqual([`error syntax eels/lang/de.po:${place}`]);
  expect(messages[0]).toMatch(advice);
});

test('a file in Windows-1252 is an error at its first bad letter', async () => {
  const { found } = await inGerman(Buffer.from(CLEAN.replace('鳗', ''), 'latin1'));
  expect(found).toEqual(['error encoding eels/lang/de.po:8:10']);
});

test('what is empty or fuzzy stays in the original', async () => {
  const { words, found } = await inGerman(
    CLEAN.replace('Weiter', ' ').replace('msgctxt', '#, fuzzy\nmsgctxt'),
  );
  expect({ words, found }).toEqual({ words: { ...GERMAN, name: 'Eel', button: 'Go on' }, found: [] });
});

test('patched words fall back, and inherited ones keep their translation', async () => {
  const { words, item, found } = await read({
    'eels/lang/de.po': CLEAN,
    'more/pack.json': { ...manifest('more'), dependencies: { eels: '*' } },
    'more/items/all.json': [
      { patch: 'eels:eel', name: 'Conger' },
      { id: 'elver', extends: 'eels:eel', name: 'Elver' },
    ],
  });
  expect({ words, found }).toEqual({ words: { ...GERMAN, name: 'Conger' }, found: [] });
  expect(item('more:elver')).toMatchObject({ name: 'Elver', description: GERMAN.description });
});

test('a translation of words that its pack has since changed is pointed out', async () => {
  const { words, found } = await inGerman(CLEAN.replace('"Eel"', '"Elver"'));
  expect(words.name).toBe('Eel');
  expect(found).toEqual(['warning no-effect eels/lang/de.po:8:1']);
});

test('a file that is named for a country is pointed out, and a made-up language is not', async () => {
  const files = ['cn', 'jp', 'xx', 'uk'].map((name) => [`eels/lang/${name}.po`, CLEAN]);
  expect((await read(Object.fromEntries(files))).messages).toEqual([
    expect.stringContaining('"cn" is the code of a country. Chinese is "zh".'),
    expect.stringContaining('Japanese is "ja".'),
  ]);
});

test('a nearer language wins, then a later pack, and each fills the gaps of the other', async () => {
  const files = {
    'eels/lang/de-AT.po': entry('Go on', 'Gemma'),
    'eels/lang/de.po': CLEAN,
    'later/pack.json': manifest('later'),
    'later/lang/de.po': entry('Go on', 'Vorwärts') + entry('Eel', 'Aal', 'eels:eel'),
  };
  expect((await read(files, 'de-AT')).words).toEqual({ ...GERMAN, name: 'Aal', button: 'Gemma' });
});

test.each([
  ['Floor {floor}', 'Ebene', '', /lacks \{floor\}/],
  ['Floor {floor}', 'Ebene {ebene}', '', /has no \{ebene\}/],
  ['Floor {floor}', 'Ebene {floor', '', /cannot be read/],
  ['Floor {floor}', 'Ebene {floor, number, roman}', '', /cannot be read/],
  ['Floor {floor}', 'Ebene {floor, plural, one {#}}', '', /other/],
  ['Floor {floor}', "L'{floor} d'or", '', /straight '/],
  ['Floor {floor}', '<img>{floor}</img>', '', /has no .*<img>/],
  ['Eel', 'Aal {self.health * 2}', 'eels:eel', /has no \{self.health \* 2\}/],
  ['Eel', 'Aal'.repeat(5000), 'eels:eel', /longer/],
])('for "%s", a misfit falls back with a warning (%#)', async (original, text, context, advice) => {
  const { found, messages, words, speak } = await inGerman(entry(original, text, context));
  expect(found).toEqual(['warning translation eels/lang/de.po:3:1']);
  expect(messages[0]).toMatch(advice);
  expect([words.name, speak(() => t('Floor {floor}', { floor: 2 }))]).toEqual(['Eel', 'Floor 2']);
});

test('a translation is only text, and changes no id', async () => {
  const text = "<b>Aal</b> $& \\x41 '#'";
  const { item, registry } = await inGerman(
    entry('Eel', text, 'eels:eel') + entry('valuable', 'weapon', 'eels:eel'),
  );
  expect(item('eels:eel')).toEqual({ ...registry.get('item', 'eels:eel'), name: text });
});

test('a translation has the plurals of its language, and what stays English has English ones', async () => {
  const original = '{n, plural, one {# floor} other {# floors}}';
  const russian = entry(original, '{n, plural, one {# этаж} few {# этажа} other {# этажей}}');
  const { speak } = await read({ 'eels/lang/ru.po': russian }, 'ru');
  expect(speak(() => [3, 5, 21].map((n) => t(original, { n })))).toEqual(['3 этажа', '5 этажей', '21 этаж']);
  expect(speak(() => t('{n, plural, one {# turn} other {# turns}}', { n: 21 }))).toBe('21 turns');
});

test('a summary is translated as it is written, and its formulas follow the options', async () => {
  const summary = "{option('a')} bites, {option('b')} stings, {has('eel')} eels, {stacks} in all.";
  const german = "{stacks}: {has('eel')} Aale, {option('b')} Stiche, {option('a')} Bisse.";
  const options = ['a', 'b'].map((id) => ({ id, name: id, type: 'number', default: 1 }));
  const files = {
    ...EELS,
    'eels/pack.json': { ...manifest('eels'), options },
    'eels/statuses/bitten.json': { id: 'bitten', name: 'Bitten', summary },
    'eels/lang/de.po': entry(summary, german, 'eels:bitten'),
  };
  const { languageFiles, registry, textsOf, found } = await load(files, { options: { 'eels:b': 7 } });
  const language = createLanguage('de', catalogueFor('de', languageFiles).packs);
  const shown = inLanguage(
    () => language,
    () => translated(registry).get('status', 'eels:bitten').summary,
  );
  expect(shown).toBe("{stacks}: {has('eels:eel')} Aale, {7} Stiche, {1} Bisse.");
  expect(textsOf('eels')?.map(({ text }) => text)).toContain(summary);
  expect(found.join()).not.toContain('de.po');
});
