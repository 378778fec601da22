import { z } from 'zod';
import { art, boundedList, entryId, listing, name, sharedName, summary } from './fields';
import { modifiers } from './stat';
import { triggers } from './trigger';

export const statusSchema = z.strictObject({
  id: entryId,
  name,
  summary,
  art: art.optional(),
  adjective: name.optional().describe('What the journal calls its bearer, as in "You are poisoned".'),
  lasts: z
    .enum(['turns', 'fight'])
    .default('turns')
    .describe('For the turns that its effect gives, or the whole fight.'),
  harmful: z.boolean().default(false).describe('It can be cured, and fires `afflicted` before it lands.'),
  modifiers: modifiers.describe('What it changes, however many its stacks. A formula can use `stacks`.'),
  triggers: triggers.describe('What it does.'),
  forbids: boundedList(sharedName('tag', 'tests'))
    .default([])
    .describe('Its bearer cannot use a skill that has one of these tags.'),
  ...listing,
});

export type StatusTemplate = z.infer<typeof statusSchema>;
