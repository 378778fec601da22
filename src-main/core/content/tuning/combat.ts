import { z } from 'zod';
import { ENEMY_TYPES } from '../../foundation/vocabulary';
import { amountOf, chance, dreadLevel, whole } from '../schemas/fields';

export const combatTuningSchema = z.strictObject({
  hero: z
    .strictObject({
      health: whole(1).describe('Maximum health.'),
      bagSize: whole(1, 40).describe('Slots in the bag.'),
      unarmedDamage: amountOf(whole(1)).describe('Damage with no weapon.'),
    })
    .describe('The hero, before gear.'),
  stamina: z
    .strictObject({
      max: whole(1, 20).describe('The most that the hero can hold.'),
      start: whole(0, 20).describe('What a fight begins with.'),
      perTurn: whole(0, 20).describe('Gained after each turn.'),
      heavyCost: whole(0, 20).describe('The cost of a heavy blow.'),
      dodgeCost: whole(0, 20).describe('The cost of a dodge.'),
      guardGain: whole(0, 20).describe('Gained by guarding.'),
    })
    .describe('Stamina.'),
  heavyMultiplier: z.number().min(1).max(10).describe('What a heavy blow multiplies weapon damage by.'),
  guard: z
    .strictObject({
      damageTaken: chance.describe('The share of each hit that gets through.'),
      damageReturned: chance.describe('The share of weapon damage that an attacker takes.'),
    })
    .describe('Guarding.'),
  flee: z
    .strictObject({
      basic: chance.describe('The chance to get away from a basic monster.'),
      elite: chance.describe('The chance to get away from an elite.'),
      slowBonus: chance.describe('Added against a slow monster.'),
      woundsHealed: chance.describe('The share of its wounds that the monster heals meanwhile.'),
    })
    .describe('Fleeing.'),
  statuses: z
    .strictObject({
      poisonDamage: whole().describe('Damage after each turn.'),
      bleedDamage: whole().describe('Damage after each turn in which the bleeder attacks.'),
      weaknessDamage: chance.describe('The share of its damage that a weakened fighter deals.'),
    })
    .describe('Statuses.'),
  overtime: z
    .strictObject({
      fromTurn: whole(1).describe('The first turn that costs.'),
      bossFromTurn: whole(1).describe('The same, against a boss.'),
      dread: dreadLevel.describe('Dread for each such turn.'),
      damage: whole().describe("Added to the monster's hits, again for each such turn."),
    })
    .describe('What a long fight costs.'),
  score: z.record(z.enum(ENEMY_TYPES), whole()).describe('Points for a kill, where the monster names none.'),
});
