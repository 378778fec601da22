import { z } from 'zod';
import { unlockConditionSchema } from './unlock';
import { featSchema } from './feat';
import { art, entryId, listing, name, prose, reference, whole } from './fields';

export const contractSchema = z.strictObject({
  id: entryId,
  name,
  description: prose.default('').describe('Who asks, and why. Its terms are worded from its condition.'),
  art: art.optional(),
  condition: featSchema.describe('What one run with stakes must do while it stands.'),
  gold: whole().describe('What it pays.'),
  item: reference('item').optional().describe('What it puts in the stash besides.'),
  unlockCondition: unlockConditionSchema
    .nullish()
    .describe('What must be done before it is offered. One that cannot be attempted yet never is.'),
  ...listing,
});

export type ContractTemplate = z.infer<typeof contractSchema>;
