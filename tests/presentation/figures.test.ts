import { expect, it } from 'vitest';
import { duel } from '../support/arena';

it('tells damage dealt from health lost, and a range from nothing by its far end', () => {
  const play = duel();
  expect(play.says('Strike')).toBe('Deal 6 damage, lose 8 health');
  expect(play.says('Flee')).toBe('70% chance. Lose up to 8 health, up to +5 Dread');
});

it('says that a skill heals: in words at full health, and else as a figure', () => {
  const effects = [{ type: 'health' as const, amount: 5 }];
  const play = duel({}, { skills: [{ id: 'mend', name: 'Mend', aim: 'self', first: true, effects }] });
  expect(play.says('Mend')).toBe('+5 health. Lose 8 health');
  expect(play.press('Strike').says('Mend')).toBe('+5 health, lose 8 health');
});
