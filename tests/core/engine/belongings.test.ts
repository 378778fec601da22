import { describe, expect, it } from 'vitest';
import { loadoutFits } from '../../../src-main/core/engine';
import { createRNG } from '../../../src-main/core/foundation';
import { rollLoot } from '../../../src-main/core/loot/loot';
import { arenaContent, corridor, type CorridorOptions } from '../../support/arena';
import { named } from '../../support/mechanics';

const items: CorridorOptions['items'] = [
  { id: 'axe', name: 'Axe', type: 'weapon', damage: [7, 9], modifiers: { heavyCost: 1 } },
  { id: 'charm', name: 'Charm', type: 'trinket', modifiers: { maxHealth: 10, damagePerDreadTier: 2 } },
  {
    id: 'bomb',
    name: 'Bomb',
    type: 'consumable',
    effects: [{ type: 'health', amount: -30, target: 'monster' }],
  },
];

describe('gear', () => {
  it('brought from camp is worn in place of the kit’s', () => {
    expect(corridor([], { items, bring: ['axe'] }).run.hero).toMatchObject({
      equipment: { weapon: { id: 'axe0' } },
      bag: [],
    });
  });

  it('fits a loadout only while the bag holds it', () => {
    const { content } = corridor([]);
    const gems = (count: number) =>
      Array.from({ length: count }, (_, index) => ({ id: `g${index}`, templateId: 'gem' }));
    expect([3, 4].map((count) => loadoutFits({ dungeonId: 'arena', loadout: gems(count) }, content))).toEqual(
      [true, false],
    );
  });

  it('is compared with what is worn, and swaps with it', () => {
    const play = corridor([{ items: ['axe'] }], { items }).press('door/east', 'Take Axe');
    expect(play.view.hero.bag[0].comparison).toEqual([
      { text: '+2 damage on average', verdict: 'better' },
      { text: '+1 stamina for a heavy blow', verdict: 'worse' },
    ]);
    expect(play.press('Wield').view.hero).toMatchObject({
      damage: [7, 9],
      bag: [{ name: 'Sword', value: null }],
    });
  });

  it('can be changed off the floor with a full bag, and nothing is lost', () => {
    const play = corridor([{ items: ['axe'] }], { items, bring: ['gem', 'gem', 'gem'] });
    play.press('door/east', 'Wield Axe instead');
    expect(play.view.hero.equipment.weapon?.name).toBe('Axe');
    expect(play.button('take/').label).toBe('Wield Sword instead');
  });

  it('says what a trinket on the floor does, beside what would be lost for it', () => {
    const rings = ['a', 'b', 'c'].map((id) => named(id, { type: 'trinket', modifiers: { armor: 1 } }));
    const bring = ['a', 'b', 'c', 'gem', 'gem', 'gem'];
    const play = corridor([{ items: ['charm'] }], { items: [...items, ...rings], bring }).press('door/east');
    expect(play.says('Wear Charm in place of b')).toMatch(/\+10 maximum health.*You lose: \+1 armour/);
  });

  it('does not heal by being taken off and put on', () => {
    const play = corridor([], { items, bring: ['charm'] });
    expect(play.run.hero.health).toBe(60);
    expect(play.press('unequip/trinket', 'Wear').run.hero.health).toBe(50);
  });

  it('can feed on Dread', () => {
    const play = corridor([], { items, bring: ['charm'] });
    expect([49, 50, 70, 85, 100].map((dread) => play.with({ dread }).view.hero.damage[0])).toEqual([
      6, 8, 10, 12, 14,
    ]);
  });
});

describe('the bag', () => {
  it('has no slot for a key, which cannot be dropped', () => {
    const play = corridor([{ items: ['key'] }], { bring: ['gem', 'gem', 'gem'] }).press(
      'door/east',
      'Take Key',
    );
    expect(play.refusalOf({ type: 'drop', itemId: play.run.hero.keys[0].id })).toBe('WRONG_KIND_OF_ITEM');
  });

  it('keeps a weapon of a fight from being wasted outside one', () => {
    const play = corridor([{ monster: 'foe' }], { items, bring: ['bomb'] });
    expect(play.refusalOf({ type: 'use', itemId: 'bomb0' })).toBe('NOT_IN_COMBAT');
    expect(play.press('door/east', 'Use Bomb').run).toMatchObject({ encounter: null, hero: { health: 50 } });
  });

  it.each([
    [{ type: 'use', itemId: 'gem0' }, 'WRONG_KIND_OF_ITEM'],
    [{ type: 'equip', itemId: 'gem0' }, 'WRONG_KIND_OF_ITEM'],
    [{ type: 'take', itemId: 'gem0' }, 'ITEM_NOT_FOUND'],
    [{ type: 'drop', itemId: '__proto__' }, 'ITEM_NOT_FOUND'],
    [{ type: 'unequip', slot: 'trinket' }, 'ITEM_NOT_FOUND'],
    [{ type: 'unequip', slot: 'weapon' }, 'BAG_FULL'],
  ] as const)('refuses %o', (command, code) => {
    expect(corridor([], { bring: ['gem', 'gem', 'gem'] }).refusalOf(command)).toBe(code);
  });
});

describe('loot', () => {
  const rarities = ['common', 'uncommon', 'rare', 'legendary'] as const;
  const content = arenaContent({
    dungeon: { floorCount: 1 },
    items: rarities.map((rarity) => ({ id: rarity, name: rarity, type: 'valuable', rarity })),
    loot: [
      { id: 'mixed', items: [...rarities] },
      { id: 'gapped', items: ['legendary', 'common'] },
      { id: 'rich', items: ['legendary', 'rare'] },
    ],
  });
  const rolls = (floor: number, dread: number, table = 'mixed') =>
    Array.from({ length: 1000 }, (_, seed) => {
      const { itemIds } = rollLoot(
        content.get('loot', table),
        { floor, dread, goldMultiplier: 1 },
        createRNG(seed),
        content,
      );
      return rarities.findIndex((rarity) => rarity === itemIds[0]);
    });

  it('is never worse, and often better, for more Dread', () => {
    const [calm, terrified] = [rolls(5, 0), rolls(5, 90)];
    expect(terrified.every((rarity, seed) => rarity >= calm[seed])).toBe(true);
    expect(terrified.filter((rarity, seed) => rarity > calm[seed]).length).toBeGreaterThan(300);
  });

  it('is capped by floor', () => {
    expect(rarities[Math.max(...rolls(1, 100))]).toBe(content.tuning.rooms.rarity.capByFloor[0]);
  });

  it('falls to a lower rarity where the table lacks the one rolled, and rises only where it has none lower', () => {
    const rolled = rolls(5, 100);
    expect(new Set(rolled).size).toBe(rarities.length);
    expect(rolls(5, 100, 'gapped')).toEqual(rolled.map((rarity) => (rarity === 3 ? 3 : 0)));
    expect(rolls(5, 100, 'rich')).toEqual(rolled.map((rarity) => Math.max(2, rarity)));
  });
});
