import { z } from 'zod';
import { unlockConditionSchema } from './unlock';
import { art, dreadLevel, entryId, floorNumber, listing, name, prose, reference, whole } from './fields';

const featSchema = z.strictObject({
  type: z.literal('feat').describe('Come back alive from one run that meets every field given.'),
  dungeon: reference('dungeon').optional().describe('In this dungeon.'),
  floor: floorNumber.optional().describe('From this floor of a dungeon, or a deeper one.'),
  won: z.literal(true).optional().describe('Past its boss, or out of its last floor where it has none.'),
  kitOnly: z.literal(true).optional().describe('With nothing brought from the stash.'),
  minDread: dreadLevel.optional().describe('With at least this much Dread.'),
  maxDread: dreadLevel.optional().describe('With at most this much Dread.'),
  maxHealth: whole(1).optional().describe('With at most this much health left.'),
  minGold: whole().optional().describe('With at least this much gold, after the fee.'),
});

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

export type Feat = z.infer<typeof featSchema>;
export type AchievementTemplate = z.infer<typeof achievementSchema>;
