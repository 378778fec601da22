import { z } from 'zod';
import { figureOf, listing, name, prose, statId, statReference, whole } from './fields';
import { triggers } from './trigger';

/** What a pack may write for a stat of each unit. */
export const STAT_UNITS = {
  points: whole(-999, 999),
  share: z.number().min(-1).max(10),
  switch: whole(0, 1),
};

/** By the stat's key: its bare id for the base pack's, and its full id for any other. */
export const modifiers = z.record(statReference, figureOf(z.number().min(-999).max(999))).default({});

export const statSchema = z
  .strictObject({
    id: statId,
    name: name.describe(
      'What follows its figure on a card, as in "+2 armour". For a switch, the whole line.',
    ),
    description: prose.default('').describe('What it does, for the reference.'),
    unit: z
      .enum(['points', 'share', 'switch'])
      .default('points')
      .describe(
        'Points are whole, from -999 to 999. A share, from -1 to 10, shows as a percentage. A switch is 0 or 1.',
      ),
    better: z.enum(['higher', 'lower']).default('higher').describe('Which way is good for its owner.'),
    base: z
      .number()
      .min(-999)
      .max(999)
      .default(0)
      .describe('What every fighter has of it before any modifier.'),
    modifiers: modifiers.describe('What it changes, while it is not 0.'),
    triggers: triggers.describe('What it does, while it is not 0.'),
    ...listing,
  })
  .superRefine(({ unit, base }, context) => {
    const { minValue, maxValue } = STAT_UNITS[unit];
    const message = `With the unit "${unit}", "base" is a ${unit === 'share' ? '' : 'whole '}number from ${String(minValue)} to ${String(maxValue)}`;
    if (!STAT_UNITS[unit].safeParse(base).success)
      context.addIssue({ code: 'custom', path: ['base'], message });
  });

export type Modifiers = z.infer<typeof modifiers>;
export type StatTemplate = z.infer<typeof statSchema>;
