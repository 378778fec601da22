import { z } from 'zod';
import { MAX_DREAD } from '../../foundation';
import { checkFloorList } from './dungeon-checks';
import {
  art,
  boundedList,
  chance,
  dreadLevel,
  entryId,
  floorNumber,
  listing,
  MAX_FOES,
  name,
  prose,
  reference,
  summary,
  uniqueBy,
  whole,
} from './fields';
import { fightLiesSchema } from './fight-lies';
import { floorSchema } from './floor';
import { triggers } from './trigger';
import { unlockConditionSchema } from './unlock';

export const deceitRatesSchema = z
  .strictObject({
    wrong: chance.describe('The share of previews that show the wrong type of room.'),
    hidden: chance.describe('The share of previews that are hidden.'),
  })
  .refine((rates) => rates.wrong + rates.hidden <= 1, 'wrong and hidden together cannot pass 1');

export const lootSourcesSchema = z.strictObject({
  basic: reference('loot').describe('For basic monsters.'),
  elite: reference('loot').describe('For elites.'),
  boss: reference('loot').describe('For the boss.'),
  standard: reference('loot').describe('For standard chests.'),
  locked: reference('loot').describe('For locked chests.'),
  ornate: reference('loot').describe('For ornate chests.'),
});

const groupSchema = z.strictObject({
  leader: reference('monster').describe('The one that holds the room.'),
  escort: z
    .array(reference('monster'))
    .min(1)
    .max(MAX_FOES - 1)
    .describe("Those beside it, in place of the leader's own escort."),
  minFloor: floorNumber.default(2).describe('The first floor on which it is met.'),
  maxFloor: floorNumber.optional().describe('The last floor on which it is met.'),
});

const otherBossSchema = z.strictObject({
  monster: reference('monster').describe('The boss.'),
  warning: prose.optional().describe('What the threshold says of it.'),
});

const dreadRulesSchema = z
  .strictObject({
    start: dreadLevel.optional().describe('The Dread that a run begins with.'),
    least: whole(0, MAX_DREAD - 1)
      .optional()
      .describe('Dread never falls below this, and a run begins with at least as much.'),
    perRoom: dreadLevel.optional().describe('Dread for each new room.'),
    perDescent: dreadLevel.optional().describe('Dread for each descent.'),
    perTurn: dreadLevel.optional().describe('Dread for each exploration turn.'),
    calm: deceitRatesSchema.optional().describe('How previews deceive while Calm.'),
    uneasy: deceitRatesSchema.optional().describe('How previews deceive while Uneasy.'),
    shaken: deceitRatesSchema.optional().describe('How previews deceive while Shaken.'),
    terrified: deceitRatesSchema.optional().describe('How previews deceive while Terrified.'),
    breaking: deceitRatesSchema.optional().describe('How previews deceive while Breaking.'),
    fights: fightLiesSchema
      .partial()
      .optional()
      .describe('How its fights lie. What is left out is the usual.'),
  })
  .refine(({ start = MAX_DREAD, least = 0 }) => start >= least, {
    path: ['start'],
    error: 'start cannot be less than least',
  });

/** What a dungeon leaves out comes from `configs/`. */
export const dungeonSchema = z
  .strictObject({
    id: entryId,
    name,
    description: prose.optional().describe('What the dungeon list says of it.'),
    summary,
    art: art.optional(),
    floorCount: floorNumber
      .optional()
      .describe('How many floors it has. Left out, up to the last that it lists, or five.'),
    floors: z.array(floorSchema).superRefine(uniqueBy('floor')).default([]).describe('Its floors.'),
    monsterPool: z.array(reference('monster')).default([]).describe('Its basic monsters.'),
    elitePool: z.array(reference('monster')).default([]).describe('Its elites.'),
    groupPool: boundedList(groupSchema)
      .optional()
      .describe('Groups that take the place of some basic monsters on its generated floors.'),
    groupChance: chance
      .optional()
      .describe('The share of basic fights that are against a group. Left out, a third.'),
    eventPool: z.array(reference('event')).default([]).describe('Its events.'),
    bossId: reference('monster').nullish().describe('Its boss. With none, the last floor ends in a way out.'),
    bossWarning: prose.optional().describe('What the threshold says of the boss.'),
    otherBosses: boundedList(otherBossSchema)
      .optional()
      .describe('The seed picks one boss from among these and `bossId`, which it must have.'),
    rule: z
      .strictObject({ name, description: prose.min(1).describe('What it means for the player.') })
      .optional()
      .describe('Its own rule, as the camp and the run show it. `triggers` and `dread` carry it out.'),
    map: z
      .boolean()
      .optional()
      .describe('With `false` the player has no map, and so cannot `backtrack` either.'),
    backtrack: z
      .boolean()
      .optional()
      .describe('With `false` the hero cannot go back to a cleared room in one step, and must walk.'),
    theme: reference('theme').optional().describe('Its look and its prose.'),
    loot: lootSourcesSchema.partial().optional().describe('Its loot tables.'),
    boonPool: z
      .array(reference('blessing'))
      .optional()
      .describe(
        'The boons offered at a stair and after an elite. If it is empty, nothing is offered, not even a skill.',
      ),
    startingKit: boundedList(reference('item'))
      .optional()
      .describe('What the hero is given, in place of the usual kit.'),
    blessings: boundedList(reference('blessing'))
      .optional()
      .describe('Blessings and curses that every run begins with.'),
    triggers: triggers.describe('Rules that hold all through it. The hero is their owner.'),
    watcherId: reference('monster').optional().describe('What comes at 100 Dread.'),
    dread: dreadRulesSchema.optional().describe('Its own rules for Dread.'),
    prologue: z
      .boolean()
      .optional()
      .describe('A new profile is offered it first. It is always practice, and can be left at any time.'),
    unlocked: z
      .boolean()
      .optional()
      .describe('Open from the first run. Left out, open unless it has a condition.'),
    unlockCondition: unlockConditionSchema.nullish().describe('What opens it.'),
    ...listing,
  })
  .superRefine(checkFloorList);

export type DeceitRates = z.infer<typeof deceitRatesSchema>;
export type LootSource = keyof z.infer<typeof lootSourcesSchema>;
export type DungeonTemplate = z.infer<typeof dungeonSchema>;
