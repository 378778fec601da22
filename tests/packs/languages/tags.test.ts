import { expect, test } from 'vitest';
import { chooseLanguage, languageName, languageTagOf } from '../../../src-main/packs/languages';

test.each([
  ['pt_BR', 'pt-BR'],
  ['PT-br', 'pt-BR'],
  ['zh_hans', 'zh-Hans'],
  ['de_DE.UTF-8', 'de-DE'],
  ['sr_RS@latin', 'sr-Latn-RS'],
  ['German', undefined],
  ['de (1)', undefined],
  ['../de', undefined],
  ['de-DE-DE', undefined],
])('%s is the tag %s', (written, tag) => {
  expect(languageTagOf(written)).toBe(tag);
});

test.each([
  ['pt-BR', 'pt-PT pt-BR pt', 'pt-BR'],
  ['pt-BR', 'pt pt-PT', 'pt'],
  ['pt-BR', 'pt-PT', 'pt-PT'],
  ['de-AT', 'de de-CH', 'de'],
  ['zh-CN', 'zh-Hant zh-Hans', 'zh-Hans'],
  ['zh-HK', 'zh-Hant zh-Hans', 'zh-Hant'],
  ['zh-Hans', 'zh-CN zh-TW', 'zh-CN'],
  ['zh-TW', 'zh zh-Hans', 'en'],
  ['es-MX', 'es-419 es es-ES', 'es-419'],
  ['es-ES', 'es es-419', 'es'],
  ['no', 'nb nn', 'nb'],
  ['fi de', 'de', 'de'],
  ['en-US de', 'de', 'en'],
  ['en-AU', 'en-US en-XA', 'en'],
  ['en-US', 'en-US', 'en-US'],
  ['de', 'de-x-pirate', 'en'],
  ['C', 'de', 'en'],
])('who reads %s, offered %s, gets %s', (wishes, offered, chosen) => {
  expect(chooseLanguage(wishes.split(' '), offered.split(' '))).toBe(chosen);
});

test('a language goes by its own name', () => {
  expect(['en', 'de', 'ja'].map(languageName)).toEqual(['English', 'Deutsch', '日本語']);
});
