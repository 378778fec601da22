import { z } from 'zod';
import { endingSchema } from './ending';
import { art, boundedList, entryId, listing, localId, name, prose, reference, uniqueBy } from './fields';
import { unlockConditionSchema } from './unlock';

const relicSchema = z.strictObject({
  name,
  description: prose.default('').describe('What is said of it as it comes home, and in camp from then on.'),
  art: art.optional(),
});

const goalSchema = z.strictObject({
  id: localId.describe('Its id, unique in the campaign.'),
  dungeon: reference(['dungeon', 'wilds']).describe('Where it is to be done.'),
  condition: unlockConditionSchema.describe('What meets it. Past deeds count, and practice never does.'),
  next: prose.min(1).describe('What the camp says to do, while this is the next goal.'),
  whileLocked: prose
    .min(1)
    .optional()
    .describe('What it says while the dungeon is locked. Left out, what opens it.'),
  relic: relicSchema.optional().describe('The thing that it brings home, which is shown in camp.'),
});

export const campaignSchema = z.strictObject({
  id: entryId,
  name,
  goals: boundedList(goalSchema, 12)
    .superRefine(uniqueBy('id'))
    .describe('In the order in which the camp suggests them. They can be met in any order.'),
  omen: reference('figure').optional().describe('Hangs in the sky over the camp until every goal is met.'),
  ending: endingSchema.optional().describe('Shown when every goal is met, and then the credits.'),
  afterwards: prose.default('').describe('What the camp says to do once every goal is met.'),
  ...listing,
});

export type Goal = z.infer<typeof goalSchema>;
export type CampaignTemplate = z.infer<typeof campaignSchema>;
