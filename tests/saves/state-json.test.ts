import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stateJson } from '../../src-main/saves/state-json';

const states = fc.object({
  maxDepth: 9,
  key: fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('1', '10', '2', '__proto__', 'constructor')),
  withSparseArray: true,
  withNullPrototype: true,
});

describe('stateJson', () => {
  it('writes what JSON.stringify does, the first time and when its parts are met again', () => {
    const property = fc.property(states, states, (first, second) => {
      for (const state of [first, { first, second }, { list: [second, first], deeper: { first } }]) {
        expect(stateJson(state)).toBe(JSON.stringify(state));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('does not read a part again that the next state shares', () => {
    let reads = 0;
    const floor = {
      get rooms() {
        return ++reads;
      },
    };
    stateJson({ turn: 1, floors: { 1: floor } });

    expect(stateJson({ turn: 2, floors: { 1: floor } })).toBe('{"turn":2,"floors":{"1":{"rooms":1}}}');
  });
});
