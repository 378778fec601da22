import { z } from 'zod';
import { ITEM_TYPES, RARITIES } from '../../../../src-shared/vocabulary';
import { whole } from './fields';

export const shelfSchema = z.strictObject({
  types: z.array(z.enum(ITEM_TYPES)).describe('The types of item that it holds.'),
  rarity: z
    .enum(RARITIES)
    .optional()
    .describe('It holds only items of this rarity, though the merchant would not stock them otherwise.'),
  offers: whole(0, 50).describe('How many different items it holds after each run.'),
  copies: whole(1, 99).describe('How many of each are for sale.'),
});

export type Shelf = z.infer<typeof shelfSchema>;
