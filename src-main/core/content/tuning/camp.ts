import { z } from 'zod';
import { RARITIES } from '../../../../src-shared/vocabulary';
import { chance, reference, weight, whole } from '../schemas/fields';
import { shelfSchema } from '../schemas/shelf';

// The bounds on the two prices are what makes buying in order to sell a loss.
const merchantSchema = z.strictObject({
  markup: z.number().min(1).max(100).describe("What the merchant asks, as a multiple of an item's value."),
  gearPremium: z
    .record(z.enum(RARITIES), z.number().min(1).max(100))
    .optional()
    .describe('Multiplies what the merchant asks for a weapon, armour or a trinket of each rarity.'),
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
  contracts: z
    .strictObject({
      standing: whole(0, 9).default(3).describe('How many contracts stand at a time.'),
      swapPrice: whole().default(40).describe('The gold that it costs to have one replaced.'),
    })
    .prefault({}),
  bestiary: z.strictObject({
    meetingsForFigures: whole(1).describe("Meetings that reveal a monster's figures. So does one kill."),
    killsForMoves: whole(1).describe('Kills that reveal its moves. Dying to it reveals everything.'),
  }),
});
