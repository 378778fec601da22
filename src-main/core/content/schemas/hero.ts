import { z } from 'zod';
import { unlockConditionSchema } from './unlock';
import {
  amountOf,
  art,
  boundedList,
  entryId,
  listing,
  name,
  prose,
  reference,
  summary,
  whole,
} from './fields';
import { figure } from './figure';
import { grantedSkills } from './skill';
import { modifiers } from './stat';
import { triggers } from './trigger';

export const heroTemplateSchema = z.strictObject({
  id: entryId,
  name,
  description: prose.default('').describe('Who they are.'),
  summary,
  art: art.optional(),
  figure,
  health: whole(1).describe('Maximum health, before gear.'),
  damage: amountOf(whole(1)).default([2, 4]).describe('Damage with no weapon.'),
  skills: grantedSkills.describe('What they can do in a fight, in the order of the buttons.'),
  skillPool: boundedList(reference('skill'))
    .optional()
    .describe('The skills that they may be offered, besides the common ones.'),
  startingKit: boundedList(reference('item'))
    .optional()
    .describe('What they are given. Left out, the usual kit.'),
  modifiers: modifiers.describe('Their own stats.'),
  triggers: triggers.describe('Their own rules.'),
  advice: z
    .strictObject({
      intent: prose.optional().describe('In the first fight.'),
      windUp: prose.optional().describe('At the first wind-up.'),
      armor: prose.optional().describe('At the first foe with armour.'),
    })
    .prefault({})
    .describe('Hints for a newcomer that name their skills, in place of the general ones.'),
  lastPage: z
    .array(prose.min(1))
    .max(8)
    .optional()
    .describe("Up to 8 paragraphs that close a campaign's ending."),
  unlockCondition: unlockConditionSchema.nullish().describe('What earns them.'),
  ...listing,
});
