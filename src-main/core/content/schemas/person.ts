import { z } from 'zod';
import { SEAT_COUNT } from '../../../../src-shared/vocabulary';
import { art, entryId, listing, name, prose, reference, whole } from './fields';
import { figure } from './figure';
import { unlockConditionSchema } from './unlock';

export const personSchema = z.strictObject({
  id: entryId,
  name,
  description: prose.default('').describe("What the camp's picture shows of them, for a screen reader."),
  art: art.optional(),
  figure,
  shadow: z.boolean().default(true).describe('Whether they cast one.'),
  seat: whole(1, SEAT_COUNT)
    .optional()
    .describe(
      'Their place at the fire: odd to its left, even to its right. Left out or taken, the first that is free.',
    ),
  campaign: reference('campaign')
    .optional()
    .describe('They come only while it is told. Left out, to any camp.'),
  arrives: unlockConditionSchema
    .optional()
    .describe('What brings them. Left out, they are there from the first night.'),
  ...listing,
});

export type PersonTemplate = z.infer<typeof personSchema>;
