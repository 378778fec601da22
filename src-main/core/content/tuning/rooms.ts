import { z } from 'zod';
import { RARITIES } from '../../../../src-shared/vocabulary';
import { amountOf, chance, dreadLevel, weight, whole } from '../schemas/fields';

const restSchema = z.strictObject({
  heal: chance.describe('The share of maximum health that it heals.'),
  calm: dreadLevel.describe('The Dread that it takes away.'),
  ambushChance: chance.describe('How likely a monster is to come.'),
});

const rarityWeights = z.record(z.enum(RARITIES), weight);

export const roomsTuningSchema = z.strictObject({
  chests: z
    .strictObject({
      weights: z
        .record(z.enum(['standard', 'locked', 'ornate']), weight)
        .describe('How often each kind appears.'),
      trapChance: z
        .record(z.enum(['standard', 'locked', 'ornate']), chance)
        .describe('How often each is trapped.'),
      trapDamage: amountOf(whole()).describe('The damage of a trap.'),
      disarmChance: chance.describe('How likely a trap that has been found is to be disarmed on opening.'),
      forceDamage: amountOf(whole()).describe('The damage of forcing a lock, which also takes a turn.'),
    })
    .describe('Treasure rooms.'),
  rest: z
    .strictObject({
      corruptedChance: chance.describe('How often a rest room is corrupted.'),
      safe_alcove: restSchema.describe('A safe alcove.'),
      corrupted: restSchema.describe('A corrupted one.'),
    })
    .describe('Rest rooms.'),
  retreat: z
    .strictObject({
      goldPercent: chance.describe("The share of the hero's gold."),
      minGold: whole().describe('The least that it costs.'),
      allowItem: z.boolean().describe('An item worth the fee may pay it.'),
    })
    .describe('What leaving from the threshold costs.'),
  groupChance: chance
    .default(0.33)
    .describe('The share of basic fights that are against a group, in a dungeon that has groups.'),
  boonsOffered: whole(0, 6).describe(
    'How many skills, better forms and boons a stairwell or an elite offers.',
  ),
  scorePerFloor: whole().describe('Points for each descent.'),
  rarity: z
    .strictObject({
      atCalm: rarityWeights.describe('How often each rarity is rolled at 0 Dread.'),
      atBreaking: rarityWeights.describe('The same at 100 Dread. Between the two, weights are blended.'),
      capByFloor: z.array(z.enum(RARITIES)).min(1).describe('The best rarity, from floor 1 down.'),
    })
    .describe('How Dread improves loot.'),
});

export type RoomsTuning = z.infer<typeof roomsTuningSchema>;
