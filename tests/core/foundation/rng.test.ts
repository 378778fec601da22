import { describe, expect, it } from 'vitest';
import { compareIds, createRNG, generateEntityId, type SeededRNG } from '../../../src-main/core/foundation';

const draws = (rng: SeededRNG, count = 8) => Array.from({ length: count }, () => rng.next());

describe('random streams', () => {
  it('give the numbers that every saved seed relies on', () => {
    const rng = createRNG('ossuary').stream('floor/1/layout');
    expect([rng.int(0, 999), rng.int(0, 999), generateEntityId(rng, 'room')]).toMatchInlineSnapshot(`
      [
        744,
        545,
        "room_6vhcnr2jm7",
      ]
    `);
  });

  it('hold the same numbers however much their parent has drawn', () => {
    const used = createRNG('a');
    draws(used);
    expect(draws(used.stream('loot'))).toEqual(draws(createRNG('a').stream('loot')));
  });

  it('treat a path as its parts, and keep the seed apart from the path', () => {
    expect(draws(createRNG('s').stream('a').stream('b'))).toEqual(draws(createRNG('s').stream('a/b')));
    expect(draws(createRNG('a/b'))).not.toEqual(draws(createRNG('a').stream('b')));
  });

  it('do not correlate between neighbouring labels or seeds', () => {
    const count = 20_000;
    const cells = Array.from({ length: 16 }, () => 0);
    for (let seed = 0; seed < count; seed++) {
      const [first, second] = ['room/1', 'room/2'].map((label) => createRNG(seed).stream(label).int(0, 3));
      cells[first * 4 + second]++;
    }
    const expected = count / cells.length;
    const chiSquared = cells.reduce((total, seen) => total + (seen - expected) ** 2 / expected, 0);
    // The 99.9th percentile for 15 degrees of freedom.
    expect(chiSquared).toBeLessThan(37.7);
  });

  it('pick by weight, and never what has none', () => {
    const rng = createRNG('weights');
    const picks = Array.from({ length: 4000 }, () => rng.weighted([0, 1, 3], (weight) => weight));
    expect(picks).not.toContain(0);
    expect(picks.filter((pick) => pick === 3).length / picks.length).toBeCloseTo(0.75, 1);
  });

  it('shuffle into a new list', () => {
    const deck = Object.freeze([1, 2, 3, 4, 5, 6]);
    const shuffled = createRNG('deck').shuffled(deck);
    expect(shuffled).not.toEqual(deck);
    expect(shuffled.toSorted()).toEqual(deck);
  });
});

it('orders ids by code unit, whatever the locale', () => {
  expect(['a_b', 'a-b', 'ab', 'a1'].sort(compareIds)).toEqual(['a-b', 'a1', 'a_b', 'ab']);
});
