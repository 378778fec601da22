import { z } from 'zod';
import { MAX_DREAD } from '../../foundation';
import { chance, dreadLevel, entryId, listing, name, prose, whole } from './fields';
import { modifiers } from './stat';
import { triggers } from './trigger';

const dreadSchema = z.strictObject({
  start: dreadLevel.default(0).describe('Added to the Dread that a run begins with.'),
  least: whole(0, MAX_DREAD - 1)
    .default(0)
    .describe('Dread never falls below this.'),
  wrong: chance.default(0).describe('Added, in every tier, to the share of doors that lie.'),
  hidden: chance.default(0).describe('Added, in every tier, to the share of doors that are hidden.'),
  falseIntents: chance.default(0).describe('Added, in every tier, to the chance that an intent is false.'),
  phantoms: chance.default(0).describe('Added, in every tier, to the chance that a fight holds a phantom.'),
});

export const depthSchema = z.strictObject({
  id: entryId,
  name,
  description: prose.min(1).describe('What its rule means for the player.'),
  level: whole(1, 99).describe('It holds at this depth of every dungeon, and at each deeper one.'),
  modifiers: modifiers.describe("What it changes in the hero's stats."),
  triggers: triggers.describe('Rules whose owner is the hero.'),
  foes: z
    .strictObject({
      modifiers: modifiers.describe('What it changes in their stats.'),
      triggers: triggers.describe('Rules that each of them owns.'),
    })
    .prefault({})
    .describe('What it gives to every foe.'),
  dread: dreadSchema.prefault({}).describe("What it does to the dungeon's Dread."),
  loot: z
    .strictObject({
      gold: z.number().min(0).max(10).default(0).describe('The share added to the gold in loot.'),
      rarity: chance
        .default(0)
        .describe("Added to the chance that an item is one step rarer, within the floor's cap."),
    })
    .prefault({})
    .describe('What it pays.'),
  ...listing,
});

export type DepthTemplate = z.infer<typeof depthSchema>;
