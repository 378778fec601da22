import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inLanguage } from '../../src-main/host/language-scope';
import { andList, createLanguage, messageKey, msg, phrase, t } from '../../src-shared/words';
import { holesOf } from '../../src-shared/words/check';

const TURNS = msg('{turns, plural, one {# turn} other {# turns}}');
const polish = createLanguage('pl', {
  [messageKey(TURNS)]: '{turns, plural, one {# tura} few {# tury} other {# tur}}',
  Close: 'Zamknij',
  [messageKey(msg('Close', 'distance'))]: 'Blisko',
});
const inPolish = (work) => inLanguage(() => polish, work);

test('a language brings its plurals, contexts and lists, and what it lacks stays English', () => {
  expect(inPolish(() => [1, 3, 5].map((turns) => t(TURNS, { turns })))).toEqual([
    '1 tura',
    '3 tury',
    '5 tur',
  ]);
  expect(inPolish(() => [t('Close'), t(msg('Close', 'distance')), t('Open')])).toEqual([
    'Zamknij',
    'Blisko',
    'Open',
  ]);
  expect(inPolish(() => andList(['a', 'b', 'c']))).toBe('a, b i c');
  expect(andList(['a', 'b', 'c'])).toBe('a, b and c');
});

test('a message in a hole is translated with the one that holds it', () => {
  expect(inPolish(() => t(phrase('{what}!', { what: msg('Close') })))).toBe('Zamknij!');
});

test.each(['{gold}', "'{'", '#', '<b>x</b>', '$&', 'C:\\x64\\u0041', '%__lingui_octothorpe__%'])(
  '%s in a hole stays as it is',
  (name) => {
    expect(t('{gold, plural, other {# for {name}}}', { gold: 3, name })).toBe(`3 for ${name}`);
  },
);

test('work in two languages at once keeps them apart, and outside both is English', async () => {
  const german = createLanguage('de', { Close: 'Schließen' });
  const later = async () => {
    await setImmediate();
    return t('Close');
  };
  const said = await Promise.all([inPolish(later), inLanguage(() => german, later), later()]);
  expect(said).toEqual(['Zamknij', 'Schließen', 'Close']);
});

test('holes are found inside plurals, and tags with them', () => {
  expect(holesOf('{n, plural, one {turn} other {<b>#</b> for {who}}}')).toEqual(['</b>', '<b>', 'n', 'who']);
});
