import { z } from 'zod';
import { ITEM_TYPES } from '../../../../src-shared/vocabulary';
import { unlockConditionSchema } from './unlock';
import {
  art,
  boundedList,
  chance,
  entryId,
  listing,
  name,
  prose,
  reference,
  uniqueBy,
  whole,
} from './fields';
import { figure } from './figure';
import { shelfSchema } from './shelf';

const materialSchema = z.strictObject({
  item: reference('item').describe('The item.'),
  count: whole(1, 99).default(1).describe('How many.'),
});

const benefitsSchema = z.strictObject({
  favours: boundedList(reference(['blessing', 'item']))
    .default([])
    .describe(
      'Blessings, and items of kit, that a run may begin with. It takes one, of all that the works offer.',
    ),
  extraFavours: whole(0, 5).default(0).describe('How many more favours a run takes.'),
  shelves: boundedList(shelfSchema, 10).default([]).describe("Added to the merchant's."),
  replicas: boundedList(z.enum(ITEM_TYPES), 10)
    .default([])
    .describe(
      'The merchant stocks each item of these types that was ever carried out, unless its shopWeight is 0.',
    ),
  restockPrice: whole(1).optional().describe("The merchant's stock can be changed for this much gold."),
  keepsakes: whole(0, 5).default(0).describe('How many packed items come back from a death.'),
  goldKept: chance.default(0).describe("The share of the hero's gold that comes back from a death."),
  contracts: whole(0, 5).default(0).describe('How many more contracts stand at a time.'),
});

const spotSchema = z.strictObject({
  x: z.number().min(0).max(100).describe("Its middle, in hundredths of the picture's width from the left."),
  y: z.number().min(0).max(100).describe("Its foot, in hundredths of the picture's height from the top."),
  size: z
    .number()
    .min(1)
    .max(100)
    .describe('How tall the hero would be there, in hundredths of that height.'),
});

export const workSchema = z.strictObject({
  id: entryId,
  name,
  description: prose.default('').describe('A line of flavour. What it does is worded from `gives`.'),
  art: art.optional(),
  figure,
  spot: spotSchema.optional().describe("Where it stands in the camp's picture. Left out, it is not in it."),
  gold: whole().describe('What it costs to build.'),
  materials: boundedList(materialSchema, 10)
    .superRefine(uniqueBy('item'))
    .default([])
    .describe('What building it takes from the stash.'),
  unlockCondition: unlockConditionSchema.nullish().describe('What must be done, or built, before it can be.'),
  gives: benefitsSchema
    .prefault({})
    .describe('What it does once it is built. Practice runs have none of it.'),
  ...listing,
});

export type WorkTemplate = z.infer<typeof workSchema>;
export type Benefits = WorkTemplate['gives'];
