import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fingerprint } from '../../../src-main/saves/replay/fingerprint';

it('is the same after a trip through JSON', () => {
  fc.assert(
    fc.property(
      fc.jsonValue(),
      (value) => fingerprint(value) === fingerprint(JSON.parse(JSON.stringify(value))),
    ),
    { seed: 1 },
  );
});

it('ignores the order of keys, and keys that hold nothing', () => {
  expect(fingerprint({ a: 1, b: { c: 2, d: 3 }, e: undefined })).toBe(
    fingerprint({ b: { d: 3, c: 2 }, a: 1 }),
  );
});

it('tells apart values that differ a little', () => {
  const values = [
    1,
    '1',
    [1],
    [[1]],
    [1, 2],
    [2, 1],
    { a: 1, b: 2 },
    { a: 2, b: 1 },
    [],
    {},
    null,
    'null',
    [null],
  ];
  expect(new Set(values.map(fingerprint)).size).toBe(values.length);
});
