import { z } from 'zod';
import { DREAD_TIERS } from '../../../../src-shared/vocabulary';
import { deceitRatesSchema } from '../schemas/dungeon';
import { fightLiesSchema } from '../schemas/fight-lies';
import { chance, dreadLevel, whole } from '../schemas/fields';

const change = whole(-100, 100);
const tier = z.enum(DREAD_TIERS);

export const dreadTuningSchema = z.strictObject({
  tierStarts: z
    .strictObject({
      uneasy: dreadLevel.describe('Where Uneasy begins.'),
      shaken: dreadLevel.describe('Where Shaken begins.'),
      terrified: dreadLevel.describe('Where Terrified begins. Breaking is always 100.'),
    })
    .refine(
      (at) => at.uneasy < at.shaken && at.shaken < at.terrified,
      'Each tier begins above the one before',
    )
    .describe('Where each tier begins.'),
  previews: z.record(tier, deceitRatesSchema).describe('How previews deceive in each tier.'),
  doors: z
    .strictObject({
      keyhole: whole(1, 100).describe('Dread for a look through a keyhole.'),
      wrongCall: dreadLevel.describe('Dread for calling a true sign a lie.'),
      caught: dreadLevel.describe('The Dread that a caught lie takes away.'),
      mostRelief: dreadLevel.describe('The most that caught lies take away on one floor, or in one chunk.'),
      bonus: z
        .number()
        .min(0)
        .max(10)
        .describe("The share that a caught lie adds to a chest's gold, or to a rest."),
      rarityBonus: whole(0, 3).describe("The steps of rarity that it adds to a chest's items."),
      sightGear: dreadLevel.describe('Dread for putting on gear that helps to see through doors.'),
    })
    .describe('Testing a door, and what a caught lie pays.'),
  roughHealthFrom: tier.describe("The tier from which a monster's health is shown roughly."),
  roughHealthError: chance.describe('How far off rough health can be, as a share.'),
  falseIntentsFrom: tier.describe('The tier from which intents can be false, at the rate of wrong rooms.'),
  fights: fightLiesSchema
    // For tuning that was written before fights could be called, as a saved run's may be.
    .default({ falseIntents: {}, phantoms: {}, phantomDread: 3, wrongCall: 6, stamina: 2 })
    .describe('How fights lie, and what calling them brings.'),
  whispersFrom: tier.describe('The tier from which whispers enter the journal.'),
  whisperChance: chance.describe('How often a room or a turn of a fight brings a whisper.'),
  perRoomByFloor: z.array(dreadLevel).min(1).describe('Dread for a new room, from floor 1 down.'),
  descent: dreadLevel.describe('Dread for going down.'),
  explorationTurn: dreadLevel.describe('Dread for a turn spent going back, examining or forcing.'),
  elite: change.describe('Dread for meeting an elite.'),
  flee: change.describe('Dread for fleeing.'),
  trap: change.describe('Dread for springing a trap.'),
  bossKill: change.describe('Dread for killing a boss.'),
  wager: z
    .strictObject({
      ceiling: whole(0, 99).describe(
        'What is brought from the stash draws Dread towards this, and never past it.',
      ),
      halfWorth: whole(1).describe('The worth that draws it half of the way.'),
      mightPerDread: z
        .number()
        .min(0)
        .max(0.1)
        .default(0)
        .describe(
          'For each point that it would draw Dread up from 0, the share added to the health and damage of elites, bosses and the Watcher.',
        ),
    })
    .optional()
    .describe(
      'What riches do to the Dread that a run begins with, to the least that it can fall to, and to the great foes.',
    ),
  watcher: z
    .strictObject({
      dreadAfter: whole(0, 99).describe('What Dread falls to when it is driven off.'),
      growth: z
        .number()
        .min(0)
        .max(10)
        .describe('The share of health and damage that it gains on each return.'),
    })
    .describe('What comes at 100 Dread.'),
});
