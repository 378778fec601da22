import { z } from 'zod';
import { RARITIES } from '../../../../src-shared/vocabulary';
import { chance, reference, weight, whole } from '../schemas/fields';
import { itemSchema } from '../schemas/item';

const shelfSchema = z.strictObject({
  types: z.array(itemSchema.shape.type).describe('The types of item that it holds.'),
  offers: whole(0, 50).describe('How many different items it holds after each run.'),
  copies: whole(1, 99).describe('How many of each are for sale.'),
});

// The bounds on the two prices are what makes buying in order to sell a loss.
const merchantSchema = z.strictObject({
  markup: z.number().min(1).max(100).describe("What the merchant asks, as a multiple of an item's value."),
  sellShare: chance.describe("What the merchant pays, as a share of an item's value."),
  staples: z
    .array(z.strictObject({ item: reference('item'), copies: whole(1, 99) }))
    .describe('What is for sale after every run.'),
  shelves: z.array(shelfSchema).describe('The stock that changes.'),
  rarityWeights: z.record(z.enum(RARITIES), weight).describe('For an item with no shopWeight of its own.'),
});

export const campTuningSchema = z.strictObject({
  startingGold: whole().describe('The gold of a new profile.'),
  merchant: merchantSchema,
  bestiary: z.strictObject({
    meetingsForFigures: whole(1).describe("Meetings that reveal a monster's figures. So does one kill."),
    killsForMoves: whole(1).describe('Kills that reveal its moves. Dying to it reveals everything.'),
  }),
});

export type CampTuning = z.infer<typeof campTuningSchema>;
