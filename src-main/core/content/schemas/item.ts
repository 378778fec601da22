import { z } from 'zod';
import { ITEM_TYPES, RARITIES } from '../../../../src-shared/vocabulary';
import { effects } from './effect';
import { amountOf, art, entryId, listing, name, prose, summary, weight, whole } from './fields';
import { figure } from './figure';
import { grantedSkills } from './skill';
import { modifiers } from './stat';
import { triggers } from './trigger';

export const itemSchema = z.strictObject({
  id: entryId,
  name,
  type: z
    .enum(ITEM_TYPES)
    .describe('Weapons, armour and trinkets are worn. A key takes no bag slot and cannot be dropped.'),
  description: prose.default('').describe('A line or two of flavour.'),
  summary,
  art: art.optional(),
  figure: figure.describe('A weapon as the hero holds it: the grip at 0,0 and the point to the left.'),
  rarity: z.enum(RARITIES).default('common').describe('Rarer items are found deeper, and at higher Dread.'),
  value: whole().default(10).describe('Its worth in gold.'),
  score: whole().optional().describe('Points for finding it and bringing it out alive.'),
  shopWeight: weight
    .optional()
    .describe('How often the merchant stocks it; 0 for never. Left out, by its rarity.'),
  tool: z
    .boolean()
    .optional()
    .describe(
      'It is never taken as a fee or sold with the valuables. Left out, true of an item that an unlock, a work or an achievement asks for, and of a valuable that is required, lights or glows.',
    ),
  damage: amountOf(whole()).optional().describe("A weapon's damage: a number or [lowest, highest]."),
  modifiers: modifiers.describe('What it changes while it is worn.'),
  triggers: triggers.describe('What it does while it is worn.'),
  skills: grantedSkills.describe(
    "The skills that it gives while it is worn. A weapon's stand in place of the plain blows.",
  ),
  effects: effects.describe('What a consumable does when it is used.'),
  onHit: effects.describe(
    'What a worn item does for each foe that the hero hits with a skill tagged attack.',
  ),
  light: z.boolean().default(false).describe('Lights dark rooms while it is carried.'),
  glow: prose.min(1).optional().describe('Shown while it is carried and a monster is here or next door.'),
  ...listing,
});

export type ItemTemplate = z.infer<typeof itemSchema>;
