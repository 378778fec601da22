import { z } from 'zod';
import { amountOf, boundedList, chance, entryId, listing, reference, whole } from './fields';

export const lootTableSchema = z.strictObject({
  id: entryId,
  gold: amountOf(whole()).default(0).describe("Gold, before the floor's lootMultiplier."),
  rolls: amountOf(whole(0, 20)).default(1).describe('How many times an item is rolled for.'),
  itemChance: chance.default(1).describe('How likely each roll is to give an item.'),
  rarityBonus: whole(0, 3).default(0).describe("Steps added to each item's rarity, up to the floor's cap."),
  items: z
    .array(reference('item'))
    .default([])
    .describe(
      'A rarity is rolled, then one of these that has it or the nearest. List an id twice to double it.',
    ),
  always: boundedList(reference('item')).default([]).describe('Items that it gives every time.'),
  ...listing,
});

export type LootTable = z.infer<typeof lootTableSchema>;
