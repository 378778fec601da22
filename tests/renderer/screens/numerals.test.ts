import { expect, it } from 'vitest';
import {
  itemsGained,
  numeralsOverFoe,
  numeralsOverHero,
} from '../../../src-renderer/screens/run/stage/numerals';

it("sums a turn's hits, and keeps them apart from its healing", () => {
  const numerals = numeralsOverHero([
    { kind: 'heroHealed', amount: 14 },
    { kind: 'heroHit', amount: 2 },
    { kind: 'foeHit', amount: 9, foe: 1 },
    { kind: 'heroHit', amount: 3 },
    { kind: 'dread', amount: -10 },
  ]);
  expect(numerals.map(({ text }) => text)).toEqual(['−5 health', '+14 health', '−10 Dread']);
});

it('sets each blow over the foe that took it', () => {
  const cues = [
    { kind: 'foeHit', amount: 4, foe: 1 },
    { kind: 'foeHitHard', amount: 9, foe: 3 },
    { kind: 'heroHit', amount: 2 },
    { kind: 'foeHit', amount: 5, foe: 3 },
  ] as const;
  const over = (foe: number) => numeralsOverFoe(cues, foe).map(({ text }) => text);
  expect([1, 2, 3].map(over)).toEqual([['4'], [], ['9!', '5']]);
});

it('takes no item for a find that has only moved from the hand to the bag', () => {
  const [sword, key] = [{ id: 'sword' }, { id: 'key' }];
  const before: any = { bag: [], keys: [], equipment: { weapon: sword } };
  const after: any = { bag: [sword], keys: [key], equipment: { weapon: null } };
  expect(itemsGained(before, after)).toEqual([key]);
});
