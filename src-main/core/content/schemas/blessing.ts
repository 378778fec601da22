import { z } from 'zod';
import { effects } from './effect';
import { art, entryId, name, prose } from './fields';
import { modifiersSchema } from './modifiers';

export const blessingSchema = z
  .strictObject({
    id: entryId,
    name,
    description: prose.default('').describe('A line of flavour.'),
    art: art.optional(),
    curse: z.boolean().default(false).describe('Shows it as harmful.'),
    modifiers: modifiersSchema.default({}).describe('What it changes for the rest of the run.'),
    effects: effects.describe('What it does once, when it is granted. It cannot grant another blessing.'),
  })
  .superRefine((blessing, context) => {
    const index = blessing.effects.findIndex((effect) => effect.type === 'blessing');
    const message = 'A blessing cannot grant a blessing. Give this one the modifiers instead';
    if (index >= 0) context.addIssue({ code: 'custom', path: ['effects', index, 'type'], message });
  });

export type BlessingTemplate = z.infer<typeof blessingSchema>;
