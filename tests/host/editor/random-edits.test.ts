import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, it } from 'vitest';
import { OpenPack } from '../../../src-main/host/editor/open-pack';
import { createRNG, type SeededRNG } from '../../../src-main/core/foundation';
import { applyEdits } from '../../../src-main/packs/editing';
import { writeFiles } from '../../support/folders';
import { sampleSize } from '../../support/long';
import { openPackOf } from './open-pack';

const FILE = 'monsters/a.json';
const HANDLE = `${FILE}#a`;
const KEYS = ['hp', 'name', 'x-note', 'ü "q"'];
const ENCODINGS = [
  { mark: '', encoding: 'utf8' },
  { mark: '\ufeff', encoding: 'utf8' },
  { mark: '\ufeff', encoding: 'utf16le' },
] as const;

const isHolder = (value: unknown) => typeof value === 'object' && value !== null;
const notesIn = (text: string): string[] => text.match(/note \d+\./g) ?? [];

function randomValue(rng: SeededRNG, depth: number) {
  const sort = rng.pick(depth > 0 ? ['plain', 'list', 'object'] : ['plain']);
  if (sort === 'plain')
    return rng.pick([0, 7, -1.5, true, null, 'eel', 'a // b /* c', '洞 ]},', 'long '.repeat(30)]);
  const fields = KEYS.filter(() => rng.chance(0.6)).map((key) => [key, randomValue(rng, depth - 1)]);
  return sort === 'list' ? fields.map(([, value]) => value) : Object.fromEntries(fields);
}

/** As nobody would lay it out: any spacing, and a numbered comment wherever one can stand. */
function scrawl(root: unknown, rng: SeededRNG) {
  const lineEnd = rng.pick(['\n', '\r\n']);
  let count = 0;
  const gap = () =>
    rng.pick(['', '', ' ', `${lineEnd}\t`, `/* note ${++count}. ], */`, ` // note ${count}. "${lineEnd}  `]);
  function write(value): string {
    if (!isHolder(value)) return JSON.stringify(value);
    const keyOf = (key: string) => (Array.isArray(value) ? '' : `${JSON.stringify(key)}${gap()}:${gap()}`);
    const members = Object.entries(value).map(
      ([key, member]) => gap() + gap() + keyOf(key) + write(member) + gap(),
    );
    const inside = members.join(',') + (members.length > 0 && rng.chance(0.3) ? ',' : '') + gap();
    return Array.isArray(value) ? `[${inside}]` : `{${inside}}`;
  }
  return gap() + write(root) + gap();
}

/** Makes an edit to the plain value, and says whether it takes away a list or an object, with the notes inside. */
function randomEdit(entry, rng: SeededRNG) {
  let [holder, place]: [any, (string | number)[]] = [entry, []];
  const keysOf = (value): any[] => (Array.isArray(value) ? [...value.keys()] : KEYS);
  for (;;) {
    const inner = keysOf(holder).filter((key) => isHolder(holder[key]));
    if (inner.length === 0 || rng.chance(0.3)) break;
    const key = rng.pick(inner);
    [holder, place] = [holder[key], [...place, key]];
  }
  const isList = Array.isArray(holder);
  const isEmpty = keysOf(holder).length === 0;
  const op = isEmpty ? 'insert' : rng.pick(isList ? ['set', 'remove', 'insert', 'move'] : ['set', 'remove']);
  const key = op === 'insert' ? rng.pick([...keysOf(holder), holder.length]) : rng.pick(keysOf(holder));
  const [value, to] = [randomValue(rng, 2), op === 'move' ? rng.pick(keysOf(holder)) : 0];
  const takesNotes = (op === 'set' || op === 'remove') && isHolder(holder[key]);

  if (op === 'set') holder[key] = structuredClone(value);
  else if (op === 'insert') holder.splice(key, 0, structuredClone(value));
  else if (op === 'move') holder.splice(to, 0, ...holder.splice(key, 1));
  else if (isList) holder.splice(key, 1);
  else Reflect.deleteProperty(holder, key);
  return { edit: { op, handle: HANDLE, path: [...place, key], value, to } as any, takesNotes };
}

it('makes random edits to commented files, keeps the comments, and undoes them back to the same bytes', async () => {
  const { folder, loaded } = await openPackOf({});
  const bytes = () => readFileSync(path.join(folder, FILE));

  const property = fc.property(
    fc.integer(),
    fc.constantFrom(...ENCODINGS),
    fc.integer({ min: 1, max: 8 }),
    (seed, { mark, encoding }, steps) => {
      const rng = createRNG(seed);
      const entry = { id: 'a', ...Object.fromEntries(KEYS.map((key) => [key, randomValue(rng, 3)])) };
      const whole = rng.chance(0.5) ? entry : [{ id: 'b' }, entry];
      writeFiles(folder, { [FILE]: Buffer.from(mark + scrawl(whole, rng), encoding) });
      const pack = new OpenPack(folder, 'mine', () => {});
      const versions = [bytes()];

      for (let step = 0; step < steps; step++) {
        const before = bytes();
        const { edit, takesNotes } = randomEdit(entry, rng);
        pack.takeStep({ load: loaded, make: (context) => applyEdits(context, [edit]) });
        const errors = [];
        const text = bytes().toString(encoding);
        expect(text.startsWith(mark)).toBe(true);
        expect([parse(text.slice(mark.length), errors, { allowTrailingComma: true }), errors]).toEqual([
          whole,
          [],
        ]);
        if (!takesNotes) expect(notesIn(text).sort()).toEqual(notesIn(before.toString(encoding)).sort());
        if (!bytes().equals(before)) versions.push(bytes());
      }

      for (const version of versions.slice(0, -1).reverse()) {
        pack.travel('undo');
        expect(bytes().equals(version)).toBe(true);
      }
      expect(pack.history.next('undo')).toBeUndefined();
      for (const version of versions.slice(1)) {
        pack.travel('redo');
        expect(bytes().equals(version)).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: sampleSize(60, 2000), endOnFailure: true });
});
