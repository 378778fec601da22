import { expect, it } from 'vitest';
import { corridor, duel } from '../support/arena';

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

it('names the foe that a blow would kill, where that is not the one aimed at', () => {
  const triggers = [{ on: 'allyTaking' as const, effects: [{ type: 'redirect' as const }] }];
  const monsters = [{ id: 'squire', name: 'Squire', hp: 6, damage: 1, triggers }];
  const { aims } = duel({ escort: ['squire'] }, { monsters }).view.choices[0];
  expect(aims.map(({ detail }) => detail)).toEqual(['Enough to kill the Squire', 'Enough to kill']);
});

it('keeps apart the lines of an item that lies on the floor', () => {
  const items = [
    { id: 'pin', name: 'Pin', type: 'weapon' as const, damage: 2, summary: 'It pricks.', value: 3 },
  ];
  const play = corridor([{ items: ['pin'] }], { items }).press('door/east');
  expect(play.button('Take Pin').detail).toBe('2 damage. It pricks. Worth 3 gold');
});
