import { z } from 'zod';
import { unlockConditionSchema } from './unlock';
import { featSchema } from './feat';
import { art, entryId, listing, name, prose } from './fields';

export const achievementSchema = z.strictObject({
  id: entryId,
  name,
  description: prose.describe('What the player must do.'),
  art: art.optional(),
  secret: z.boolean().default(false).describe('Its name and description are shown only once it is earned.'),
  condition: z
    .discriminatedUnion('type', [featSchema, ...unlockConditionSchema.options])
    .describe('What earns it. Practice runs never count.'),
  ...listing,
});

export type AchievementTemplate = z.infer<typeof achievementSchema>;
