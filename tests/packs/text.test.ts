import { describe, expect, it } from 'vitest';
import { formatProblem } from '../../src-main/packs';
import { EEL, pack } from './support/files';
import { load } from './support/packs';

const FILE = 'sunken/monsters/eel.json';
const eelFile = (content: unknown) => load(pack('sunken', { 'monsters/eel.json': content }));
const clean = JSON.stringify(
  { ...EEL, name: 'Żółć “Eel” 🐍', description: 'See http://a/b, "or" /* not */.' },
  null,
  2,
);

describe('a file as editors save it', () => {
  it.each([
    ['UTF-8 with a BOM', `\ufeff${clean}`],
    ['UTF-16LE with a BOM', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['UTF-16BE with a BOM', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['comments', `// It's "an eel\n/* [{ */${clean}// end`],
    ['trailing commas', clean.replace('14', '14,').replace(/\n}$/, ',\n}')],
    ['notes for people and editors', clean.replace('{', '{"$schema": "x", "x-by": {"a": [{"b": 1}]},')],
  ])('loads like the clean file: %s', async (_, content) => {
    const [varied, plain] = [await eelFile(content), await eelFile(clean)];
    expect(varied.found).toEqual([]);
    expect(varied.registry.get('monster', 'sunken:eel')).toEqual(plain.registry.get('monster', 'sunken:eel'));
    expect(varied.registry.get('monster', 'sunken:eel').name).toBe('Żółć “Eel” 🐍');
  });

  const named = (bytes: string) =>
    Buffer.from(
      `{"id": "eel", "hp": 1, "damage": 1, "x-note": "\xef\xbf\xbd",\n"name": "${bytes}"}`,
      'latin1',
    );

  it.each([
    ['Windows-1252', named('Caf\xe9'), '2:13'],
    ['GBK', named('\xf7\xa9\xd3\xe3'), '2:10'],
    ['Windows-1251', named('\xd3\xe3\xee\xf0\xfc'), '2:10'],
    ['UTF-16 with no BOM', Buffer.from(clean, 'utf16le'), '1:1'],
    ['UTF-32', Buffer.from('\xff\xfe\0\0{\0\0\0}\0\0\0', 'latin1'), '1:1'],
  ])('is refused at its first bad letter, and not guessed at: %s', async (_, content, place) => {
    const { found, messages, loaded } = await eelFile(content);
    expect(found).toEqual([`error encoding ${FILE}:${place}`]);
    expect(messages[0]).toContain('Save it as UTF-8');
    expect(loaded).toEqual(['base']);
  });

  it('may hold a replacement character of its own', async () => {
    expect((await eelFile(named('Eel'))).found).toEqual([]);
  });

  it.each([
    ['1.0', '1.0.0'],
    ['2', '2.0.0'],
    ['1.10-beta', '1.10.0-beta'],
  ])('may give the version %s for %s', async (version, meant) => {
    const { found, packs } = await load(pack('a', {}, { version }));
    expect(found).toEqual([]);
    expect(packs[1].version).toBe(meant);
  });

  it('counts lines and columns alike after a BOM and CRLF', async () => {
    const { found } = await eelFile('\ufeff{"id": "eel", "name": "Eel",\r\n"damage": 1,\r\n  "hp": "x"}');
    expect(found).toEqual([`error invalid-value ${FILE}:3:9`]);
  });
});

describe('broken syntax', () => {
  it.each([
    ['a missing comma', '{"id": "eel", "name": "Eel", "hp": 1\n "damage": 1}', '2:2', 'Type ,'],
    ['curly quotes', '{\n  “id”: “eel”\n}', '2:3', 'straight one: "'],
    ['a curly quote that closes', '{\n"name": "Eel”,\n"id": "eel"}', '2:13', 'straight one'],
    ['one that closes, in mid-line', '{"name": "Eel”, "id": "eel"}', '1:14', 'straight one'],
    [
      'a full-width comma',
      '{"id": "eel"，"hp": 1}',
      '1:13',
      'comma (，), which JSON does not know. Type a plain one: ,',
    ],
    ['one after a number', '{"hp": 1，"id": "eel"}', '1:9', 'full-width comma'],
    ['one after true', '{"dark": true，"hp": 1}', '1:14', 'full-width comma'],
    ['a full-width colon', '{"id"："eel"}', '1:6', 'plain one: :'],
    ['a full-width digit', '{"hp": ５}', '1:8', 'plain one: 5'],
    ['a wide space after text', '{"id":"eel"\u3000}', '1:12', 'U+3000'],
    ['a semicolon after text', '{"id": "eel"; "hp": 1}', '1:13', 'Type a comma'],
    ['single quotes', "{'id': 'eel'}", '1:2', 'no single quotes'],
    ['a bare key', '{id: "eel"}', '1:2', 'straight double quotes'],
    ['a quote inside text', '{"name": "The "Big" Eel"}', '1:15', 'type \\"'],
    ['a percent sign', '{"chance": 10%}', '1:14', '0.1 for 10%'],
    ['a range with a dash', '{"hp": 10-14}', '1:10', '[10, 14]'],
    ['True', '{"dark": True}', '1:10', 'lower case: true'],
    ['a no-break space', '{\u00a0"id": "eel"}', '1:2', 'U+00A0'],
    ['a file that is cut off', '{"id": "eel"', '1:13', 'Type }'],
    ['two entries and no list', '{"id": "eel"}\n{"id": "ray"}', '2:1', 'in a list'],
    ['a code fence', '```json\n{}\n```', '1:1', 'code fence'],
    ['NaN', '{"hp": NaN}', '1:8', 'Write a number'],
    ['an empty file', '', '1:1', 'empty'],
  ])('says where and what to type: %s', async (_, text, place, advice) => {
    const { found, messages, loaded } = await eelFile(text);
    expect(found).toEqual([`error syntax ${FILE}:${place}`]);
    expect(messages[0]).toContain(advice);
    expect(loaded).toEqual(['base']);
  });

  it('reports the same key twice with both places, however it is spelt', async () => {
    const { found, messages } = await eelFile(
      '{"id": "eel", "name": "Eel",\n"hp": 1, "damage": 1,\n"h\\u0070": 2}',
    );
    expect(found).toEqual([`error duplicate-key ${FILE}:3:1`]);
    expect(messages[0]).toContain(`${FILE}:2:1`);
  });

  it('reads on past missing commas', async () => {
    const { codes } = await eelFile('{"id": "eel"\n"name": "Eel"\n"hp": "1", "damage": 1}');
    expect(codes).toEqual(['syntax', 'syntax', 'invalid-value']);
  });

  it('does not call the ids of a broken file unknown', async () => {
    const files = {
      'monsters/eel.json': '{"id": "eel", oops}',
      'dungeons/a.json': { patch: 'ossuary', add: { monsterPool: ['eel'] } },
    };
    expect((await load(pack('sunken', files))).codes).toEqual(['syntax']);
  });
});

describe('a printed problem', () => {
  it('has the place, the line and a caret', async () => {
    const { problems } = await eelFile('{"id": "eel", "name": "Eel", "damage": 1,\n\t"hp": "12"}');
    const [heading, ...picture] = formatProblem(problems[0]).split('\n');
    expect(heading).toMatch(/eel\.json:2:8: error invalid-value: /);
    expect(picture).toEqual(['   "hp": "12"}', '         ^']);
  });

  it('shows only the near part of a long line', async () => {
    const { problems } = await eelFile(
      JSON.stringify({ ...EEL, description: 'a'.repeat(3000), armor: 'thick' }),
    );
    const { text, caret } = problems[0].excerpt!;
    expect(text.length).toBeLessThan(200);
    expect(text.slice(caret)).toBe('"thick"}');
  });

  it('lets no escape through to the terminal', async () => {
    const { problems } = await eelFile('{"name": "\u001b[2J\u009b31m"}');
    expect(formatProblem(problems[0]).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });
});
