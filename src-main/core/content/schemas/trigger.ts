import { z } from 'zod';
import { effects } from './effect';
import { condition, figureOf, signed, whole } from './fields';
import { MOMENT_NAMES, SETTABLE_MOMENTS } from './moments';

const times = figureOf(whole(1)).optional();

export const triggerSchema = z.strictObject({
  on: z.enum(MOMENT_NAMES).describe('When it fires.'),
  if: condition,
  limit: z
    .strictObject({
      turn: times.describe('In one turn.'),
      fight: times.describe('In one fight.'),
      run: times.describe('In the whole run.'),
    })
    .optional()
    .describe('How often it may fire.'),
  amount: figureOf(signed)
    .optional()
    .describe(`Sets the figure of ${SETTABLE_MOMENTS.join(', ')}.`),
  effects: effects.describe('What it does. These see the figure as it was before this trigger.'),
});

export const triggers = z.array(triggerSchema).max(100).default([]);

export type Trigger = z.infer<typeof triggerSchema>;
