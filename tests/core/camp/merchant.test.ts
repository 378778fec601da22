import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  buyBackItem,
  buyItem,
  newProfile,
  packItem,
  type Profile,
  sellingPrice,
  sellItem,
  sellValuables,
  unpackItem,
  wares,
} from '../../../src-main/core/camp';
import { restock } from '../../../src-main/core/camp/merchant';
import { createContentRegistry } from '../../../src-main/core/content';
import { itemSchema } from '../../../src-main/core/content/schemas/item';
import { campTuningSchema } from '../../../src-main/core/content/tuning/camp';
import { sum } from '../../../src-main/core/foundation';
import { shippedContent } from '../../support/content';

const content = shippedContent();
const DRAUGHT = 'base:healing_draught';
const rich: Profile = { ...newProfile('market', content), gold: 1000 };

const idsOnSale = (profile: Profile, registry = content) =>
  wares(profile, registry).map(({ item }) => item.id);
const worthOf = ({ gold, stash }: Profile) =>
  gold + sum(stash.map(({ id, count }) => count * sellingPrice(content.get('item', id), content)));

describe('the stock', () => {
  it('changes with each run, and with nothing else', () => {
    expect(idsOnSale(restock(rich))).not.toEqual(idsOnSale(rich));
    expect(idsOnSale(buyItem(rich, idsOnSale(rich)[2], content).value)).toEqual(idsOnSale(rich));
  });

  it('runs out until the next run', () => {
    let profile = rich;
    for (let left = wares(rich, content)[0].count; left > 0; left--)
      profile = buyItem(profile, DRAUGHT, content).value;
    expect(buyItem(profile, DRAUGHT, content)).toMatchObject({ error: { code: 'NOT_FOR_SALE' } });
    expect(buyItem(restock(profile), DRAUGHT, content).success).toBe(true);
  });

  it('takes a pack’s items by their rarity, or by a weight of their own', () => {
    const item = [
      { id: 'mod:plain', name: 'Plain', type: 'weapon' },
      { id: 'mod:withheld', name: 'Withheld', type: 'weapon', shopWeight: 0 },
      { id: 'mod:priceless', name: 'Priceless', type: 'weapon', value: 0 },
      { id: 'mod:fabled', name: 'Fabled', type: 'trinket', rarity: 'legendary' },
      { id: 'mod:offered', name: 'Offered', type: 'trinket', rarity: 'legendary', shopWeight: 1 },
      { id: 'mod:key', name: 'Key', type: 'key', shopWeight: 9 },
    ].map((entry) => itemSchema.parse(entry));
    expect(idsOnSale(rich, createContentRegistry({ item }, content.tuning))).toEqual([
      'mod:plain',
      'mod:offered',
    ]);
  });
});

describe('trade', () => {
  it('never makes the player richer, or packs what they do not have', () => {
    const deal = fc.tuple(
      fc.constantFrom(buyItem, sellItem, buyBackItem, packItem, unpackItem),
      fc.constantFrom(...idsOnSale(rich).slice(0, 5)),
    );
    fc.assert(
      fc.property(fc.array(deal, { minLength: 20, maxLength: 60 }), (deals) => {
        let profile = rich;
        for (const [act, itemId] of deals) {
          const next = act(profile, itemId, content).value ?? profile;
          expect(worthOf(next)).toBeLessThanOrEqual(worthOf(profile));
          expect(next.gold).toBeGreaterThanOrEqual(0);
          const owned = next.stash.find(({ id }) => id === itemId)?.count ?? 0;
          expect(next.loadout.filter((id) => id === itemId).length).toBeLessThanOrEqual(owned);
          profile = next;
        }
      }),
      { seed: 1 },
    );
  });

  it('cannot be tuned so that buying to sell pays', () => {
    const { camp } = content.tuning;
    for (const change of [{ markup: 0.9 }, { sellShare: 1.1 }]) {
      expect(campTuningSchema.safeParse({ ...camp, merchant: { ...camp.merchant, ...change } }).success).toBe(
        false,
      );
    }
  });

  it('lets a sale be undone for what it fetched, until the next run', () => {
    const owner = buyItem(rich, DRAUGHT, content).value;
    const seller = sellItem(owner, DRAUGHT, content).value;
    expect(buyBackItem(seller, DRAUGHT, content).value).toEqual(owner);
    expect(buyBackItem(restock(seller), DRAUGHT, content).success).toBe(false);
  });

  it('sells all valuables at once, but for those that are packed', () => {
    const gem = content.get('item', 'base:funeral_urn');
    const stash = [
      { id: gem.id, name: gem.name, count: 3 },
      { id: DRAUGHT, name: 'Draught', count: 1 },
    ];
    expect(sellValuables({ ...rich, stash, loadout: [gem.id] }, content).value).toMatchObject({
      gold: rich.gold + 2 * sellingPrice(gem, content),
      stash: [{ count: 1 }, { count: 1 }],
    });
  });
});
