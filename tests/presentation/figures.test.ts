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

const BODYGUARD = { on: 'allyTaking' as const, effects: [{ type: 'redirect' as const }] };

it('names the bodyguard that would take a blow, and the foe that it would kill', () => {
  const monsters = [{ id: 'squire', name: 'Squire', hp: 6, damage: 1, triggers: [BODYGUARD] }];
  const { aims } = duel({ escort: ['squire'] }, { monsters }).view.choices[0];
  expect(aims.map(({ detail }) => detail)).toEqual([
    'The Squire will take the blow. Enough to kill the Squire',
    'Enough to kill',
  ]);
});

it('counts the foes that a blow would kill in words that are no foe’s number', () => {
  const skills = [{ id: 'sweep', name: 'Sweep', aim: 'all' as const, damage: 99 }];
  const monsters = [{ id: 'squire', name: 'Squire', hp: 6, damage: 1 }];
  expect(duel({ escort: ['squire'] }, { monsters, skills }).button('Sweep').detail).toBe(
    'Enough to kill 2 foes',
  );
});

it('says that a bodyguard may take the blow, where it does not always step in', () => {
  const triggers = [{ ...BODYGUARD, effects: [{ type: 'redirect' as const, chance: 0.5 }] }];
  const monsters = [{ id: 'squire', name: 'Squire', hp: 30, damage: 1, triggers }];
  expect(duel({ escort: ['squire'] }, { monsters }).button('Strike').detail).toBe(
    'The Squire may take the blow',
  );
});

it('says what a skill does while it cannot be paid for', () => {
  const skills = [{ id: 'cleave', name: 'Cleave', cost: 9, damage: 7, pierce: true }];
  expect(duel({}, { skills }).button('Cleave')).toMatchObject({
    unavailable: 'Needs 9 stamina.',
    workings: '7 damage, ignores armour',
  });
});

it('keeps what a skill always does apart from what it does on this turn', () => {
  const skills = [{ id: 'cleave', name: 'Cleave', damage: 40, summary: 'A great cut.' }];
  expect(duel({}, { skills }).button('Cleave')).toMatchObject({
    detail: 'Enough to kill',
    workings: 'A great cut.',
  });
});

it.each([
  ['one hit', {}, ['3 damage']],
  ['two hits', { moves: [{ id: 'claws', name: 'Claws', hits: 2 }] }, ['3–8 damage, 2 times']],
  ['two foes', { escort: ['rat'] }, ['3–8 damage', '0–4 damage']],
])('counts on a shield of 5 only for the hit that it can soak, against %s', (_, foe, intents) => {
  const monsters = [{ id: 'rat', name: 'Rat', hp: 6, damage: 4 }];
  const play = duel(foe, { monsters }).with({ statuses: [{ id: 'base:bulwark', stacks: 5, turns: null }] });
  expect(play.view.foes.map(({ intent }) => intent.detail)).toEqual(intents);
});

it('tells two foes of one name apart in the journal, in a pack’s own lines too', () => {
  const monsters = [{ id: 'rat', name: 'Rat', hp: 6, damage: 1, lines: { death: ['It squeals.'] } }];
  const play = duel({ escort: ['rat', 'rat'] }, { monsters });
  play.do({ type: 'skill', skillId: 'base:strike', target: 3 });
  expect(play.journal).toEqual(
    expect.arrayContaining([
      'You strike the Rat (3) for 6.',
      'Rat (3): It squeals.',
      'The Rat (2) moves: Attack.',
    ]),
  );
});

it('keeps apart the lines of an item that lies on the floor', () => {
  const items = [
    { id: 'pin', name: 'Pin', type: 'weapon' as const, damage: 2, summary: 'It pricks.', value: 3 },
  ];
  const play = corridor([{ items: ['pin'] }], { items }).press('door/east');
  expect(play.button('Take Pin').detail).toBe('2 damage. It pricks. Worth 3 gold');
});
