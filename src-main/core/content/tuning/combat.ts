import { z } from 'zod';
import { ENEMY_TYPES } from '../../../../src-shared/vocabulary';
import { chance, dreadLevel, whole } from '../schemas/fields';

export const combatTuningSchema = z.strictObject({
  bagSize: whole(1, 40).describe('Slots in the bag.'),
  mostSkills: whole(1, 40)
    .default(6)
    .describe('How many skills a hero holds. With one more, one must be given up.'),
  flee: z
    .strictObject({
      basic: chance.describe('The chance to get away from a basic monster.'),
      elite: chance.describe('The chance to get away from an elite.'),
      slowBonus: chance.describe('Added against a slow monster.'),
      woundsHealed: chance.describe('The share of its wounds that the monster heals meanwhile.'),
    })
    .describe('Fleeing.'),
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
