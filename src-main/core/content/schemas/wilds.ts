import { z } from 'zod';
import { dungeonSchema } from './dungeon';
import { amountOf, chance, name, reference, whole } from './fields';

const DEEPEST = 999;

const landFields = {
  biomePool: z.array(reference('biome')).min(1).max(100).describe('Its biomes.'),
  chunkWidth: whole(80, 200).default(105).describe('The width of a chunk, in tiles.'),
  chunkHeight: whole(48, 200).default(66).describe('The height of a chunk, in tiles.'),
  sight: whole(4, 40).default(14).describe('How far the hero sees, in tiles.'),
  depthBase: whole(0, DEEPEST).default(1).describe('Danger away from home, before distance is added.'),
  depthPerChunk: whole(0, DEEPEST)
    .default(2)
    .describe('Danger for each chunk of Manhattan distance from home.'),
  maxDepth: whole(0, DEEPEST).default(25).describe('The greatest danger.'),
  depthPerFloor: whole(1, DEEPEST)
    .default(4)
    .describe(
      "How much danger counts as one dungeon floor, for monsters' floor limits and the rarity of loot.",
    ),
  lootPerDepth: chance
    .default(0.08)
    .describe('The share added to the gold in loot for each point of danger.'),
};

const prizeSchema = z.strictObject({
  item: reference('item').describe('The item.'),
  chance: chance.default(1).describe('How likely a keep is to hold it.'),
  minDepth: whole(0, DEEPEST).default(0).describe('The least danger at which a keep holds it.'),
});

const strongholdFields = {
  strongholdChance: chance
    .default(0.12)
    .describe("The chance of a stronghold, before danger and the biome's factor."),
  strongholdChancePerDepth: chance.default(0.01).describe('Added to that chance for each point of danger.'),
  strongholdDepthCap: whole(0, DEEPEST).default(12).describe('Danger past this adds no more to that chance.'),
  strongholdNames: z.array(name).default([]).describe('Names for strongholds; one is picked for each.'),
  footprintWidth: amountOf(whole(31, 61)).default([37, 41]).describe("A stronghold's width, in tiles."),
  footprintHeight: amountOf(whole(23, 41)).default([25, 27]).describe("A stronghold's height, in tiles."),
  gateClearance: whole(3, 30)
    .default(7)
    .describe("The fewest tiles between a footprint's edge and any gate."),
  maxChasmShare: chance.default(0.05).describe('The most of a footprint that may have been chasm.'),
  maxMountainShare: chance.default(0.55).describe('The most of a footprint that may have been mountain.'),
  outbuildings: amountOf(whole(3, 20))
    .default([3, 6])
    .describe('How many outbuildings a stronghold has, as far as they fit. It never has fewer than 3.'),
  secondCacheChance: chance.default(0.15).describe('The chance of a second cache, in an outbuilding.'),
  lockChance: chance.default(0.22).describe('The chance that a keep is locked, before danger is added.'),
  lockChancePerDepth: chance.default(0.03).describe('Added to that chance for each point of danger.'),
  maxLockChance: chance.default(0.52).describe('The greatest chance that a keep is locked.'),
  keepKey: reference('item')
    .optional()
    .describe('What the key of a locked keep looks like. Left out, the usual key.'),
  keepPrizes: z
    .array(prizeSchema)
    .max(100)
    .default([])
    .describe("Items that a keep's cache may hold besides."),
  looseGold: amountOf(whole()).default([4, 10]).describe('The gold in a purse that lies in a stronghold.'),
  foodPool: z.array(reference('item')).default([]).describe('The food that lies in a stronghold.'),
};

const dangerFields = {
  mightPerDepth: chance
    .default(0)
    .describe(
      "The share added to its monsters' health and damage, for each point of danger past the first league's.",
    ),
  monsterPool: z.array(reference('monster')).default([]).describe('Basic monsters of every biome.'),
  elitePool: z.array(reference('monster')).default([]).describe('Elites of every biome.'),
  eventPool: z.array(reference('event')).default([]).describe('Wayside events of every biome.'),
  trailMonsters: amountOf(whole(0, 20))
    .default([2, 3])
    .describe("Monsters on a chunk's trails. Home has none."),
  trailMonstersPerDepth: chance.default(0.15).describe('Monsters added to those for each point of danger.'),
  ambushChance: chance
    .default(0.35)
    .describe('The chance that a monster on a trail is unseen until it springs.'),
  strongholdMonsters: amountOf(whole(0, 20))
    .default([1, 2])
    .describe("Monsters in a stronghold's streets, besides the one that guards its cache."),
  keepEliteChancePerDepth: chance
    .default(0.04)
    .describe("The chance that an elite guards a keep's cache, for each point of danger."),
  shelterChance: chance
    .default(0.3)
    .describe('The chance of a place to rest, in a chunk with no stronghold.'),
  eventChance: chance.default(0.45).describe('Failing that, the chance of a wayside event.'),
  lairChance: chance.default(0.5).describe("Failing that, the chance of an elite's lair."),
};

const waystoneFields = {
  feePerDepth: chance
    .default(0.02)
    .describe("The share of the hero's gold that a waystone takes, for each point of danger."),
  maxFee: chance.default(1).describe("The greatest share of the hero's gold that it takes."),
  minFeePerDepth: whole(0, 1000)
    .default(2)
    .describe('The least gold that it takes, for each point of danger.'),
};

/** An overworld. */
export const wildsSchema = z.strictObject({
  ...z.object(dungeonSchema.shape).pick({
    id: true,
    tags: true,
    disabled: true,
    name: true,
    description: true,
    summary: true,
    art: true,
    theme: true,
    loot: true,
    startingKit: true,
    blessings: true,
    triggers: true,
    watcherId: true,
    dread: true,
    unlocked: true,
    unlockCondition: true,
  }).shape,
  ...landFields,
  ...strongholdFields,
  ...dangerFields,
  ...waystoneFields,
});

export type WildsTemplate = z.infer<typeof wildsSchema>;
