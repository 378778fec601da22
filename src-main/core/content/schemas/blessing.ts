import { z } from 'zod';
import { effects } from './effect';
import { art, entryId, listing, name, prose, summary } from './fields';
import { grantedSkills } from './skill';
import { modifiers } from './stat';
import { triggers } from './trigger';

export const blessingSchema = z
  .strictObject({
    id: entryId,
    name,
    description: prose.default('').describe('A line of flavour.'),
    summary,
    art: art.optional(),
    curse: z.boolean().default(false).describe('Shows it as harmful.'),
    modifiers: modifiers.describe('What it changes for the rest of the run.'),
    triggers: triggers.describe('What it does for the rest of the run.'),
    skills: grantedSkills.describe('The skills that it gives.'),
    effects: effects.describe('What it does once, when it is granted. It cannot grant another blessing.'),
    ...listing,
  })
  .superRefine((blessing, context) => {
    const index = blessing.effects.findIndex((effect) => effect.type === 'blessing');
    const message = 'A blessing cannot grant a blessing. Give this one the modifiers instead';
    if (index >= 0) context.addIssue({ code: 'custom', path: ['effects', index, 'type'], message });
  });

export type BlessingTemplate = z.infer<typeof blessingSchema>;
