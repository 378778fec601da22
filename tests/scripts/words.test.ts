import { po } from 'gettext-parser';
import { expect, test } from 'vitest';
import { extractMessages, messagesIn } from '../../scripts/words/extract';
import { templateOf } from '../../scripts/words/template';
import { holesOf } from '../../src-shared/words/check';
import { ROOT } from '../support/folders';

test('the template holds each message once for each context, with its places', () => {
  const code = `t('Rest'); msg('Rest', 'noun');
    t(far ? 'Go "far"' : 'Rest'); t(LABELS.rest); other('Not this');
    const line = <p>{t(phrase('{gold} gold', { gold }))}</p>;`;
  const { translations } = po.parse(templateOf(messagesIn('a.tsx', code)));
  expect(Object.keys(translations[''])).toEqual(['', 'Rest', 'Go "far"', '{gold} gold']);
  expect(translations[''].Rest.comments.reference).toBe('a.tsx:1\na.tsx:2');
  expect(Object.keys(translations.noun)).toEqual(['Rest']);
});

test.each(['msg(text)', "msg('Rest', sense)", "t('{turns, plural, one {# turn}')"])(
  '%s stops the build at its line',
  (code) => {
    expect(() => templateOf(messagesIn('a.ts', `\n${code}`))).toThrow(/^a\.ts:2: /);
  },
);

test('every message of the game compiles, with the holes that the type checker sees in it', () => {
  const messages = extractMessages(ROOT);
  expect(messages.length).toBeGreaterThan(400);
  for (const { text, place } of messages) {
    expect(() => holesOf(text), place).not.toThrow();
    // ICU's quoting and spaces round a name would hide a hole from one of the two.
    expect(text, place).not.toMatch(/'[{}#']|\{\s+\w+\s*[,}]|\{\w+\s+,/);
    const choices = text.match(/, (plural|select|selectordinal),/g) ?? [];
    expect(text.match(/\bother \{/g)?.length ?? 0, place).toBeGreaterThanOrEqual(choices.length);
  }
});
