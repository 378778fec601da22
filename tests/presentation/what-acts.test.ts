import { expect, it } from 'vitest';
import { itemProperties } from '../../src-main/presentation/item';
import { arenaContent, corridor } from '../support/arena';

const HEAL = { type: 'health', amount: 5 };

it.each([
  [
    { type: 'lockpick', damage: 3, modifiers: { maxHealth: -20 }, onHit: [HEAL], effects: [HEAL] },
    { type: 'lockpick' },
  ],
  [
    { type: 'trinket', modifiers: { armor: 1 }, effects: [HEAL], onHit: [{ type: 'fight', monster: 'foe' }] },
    { type: 'trinket', modifiers: { armor: 1 } },
  ],
])("an item's card shows only what acts: %j", (written, acting) => {
  const items = [written, acting].map((fields, index) => ({ id: `i${index}`, name: 'Idol', ...fields }));
  const content = arenaContent({ items });
  const [shown, expected] = items.map(({ id }) => itemProperties(content.get('item', id), content));
  expect(shown).toHaveLength(1);
  expect(shown).toEqual(expected);
});

it.each([
  [{}, ': your usual damage'],
  [{ summary: 'It stings.', cost: 2 }, ' (2 stamina): It stings.'],
  [{ aim: 'self', block: 4, cooldown: 1 }, ' (1 turn to recover): blocks 4 of a hit'],
  [{ cost: '3 + self.heavyCost', damage: 'roll * 2' }, ' (3 stamina): 2 times your usual damage'],
  [{ healthCost: 'self.maxHealth / 10' }, ' ((own maximum health / 10) health): your usual damage'],
  [
    { aim: 'all', damage: [2, 3], hits: 2, pierce: true, windUp: true },
    ' (after a wind-up): 2–3 damage to every enemy, 2 times, ignores armour',
  ],
])("an item's card says what its skill does: %j", (fields, words) => {
  const content = arenaContent({
    skills: [{ id: 'jab', name: 'Jab', ...fields }],
    items: [{ id: 'ring', name: 'Ring', type: 'trinket', skills: ['jab'] }],
  });
  expect(itemProperties(content.get('item', 'ring'), content)).toEqual([`Gives the skill Jab${words}`]);
});

it("an event's button promises nothing that needs a fight", () => {
  const choices = [{ id: 'sip', label: 'Sip', effects: [{ type: 'stamina', amount: 2 }] }];
  const play = corridor([{ event: 'well' }], { events: [{ id: 'well', name: 'Well', choices }] });
  expect(play.press('door/east').button('Sip').detail).toBe('It costs nothing');
});

it('the door to a boss in a plain room says that there is no way out, and what it really costs', () => {
  const play = corridor([{ monster: 'tyrant' }]);
  const door = play.button('door/east');
  expect(door.label).toContain('a fight to the death');
  expect(door.warning).toContain('no way out');
  expect(play.says('door/east')).toContain(`${play.press('door/east').run.dread.level} Dread`);
  expect(play.refusalOf({ type: 'flee' })).toBe('CANNOT_FLEE');
});
