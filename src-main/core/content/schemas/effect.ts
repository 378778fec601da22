import { z } from 'zod';
import {
  chance,
  condition,
  dreadLevel,
  figureOf,
  MAX_HITS,
  prose,
  reference,
  rolledFigureOf,
  sharedName,
  signed,
  whole,
} from './fields';

const targets = z
  .enum(['hero', 'monster', 'self', 'other', 'enemies', 'allies', 'summoned', 'randomEnemy', 'behind'])
  .describe('Whom it acts on. `behind` is the next foe in the row after `other`.');
const target = targets.default('hero');
const amount = rolledFigureOf(signed);

const commonFields = {
  chance: figureOf(chance)
    .optional()
    .describe('How likely it is to happen, from 0 to 1. Left out, it is certain.'),
  if: condition.describe('A formula that must hold. It is asked of each target.'),
};

function effectOf<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  description: string,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & typeof commonFields & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type).describe(description), ...commonFields, ...shape });
}

/** The one set of effects that items, events, scenery, blessings, skills and triggers share. */
export const effectSchema = z
  .discriminatedUnion('type', [
    effectOf('health', 'Heals or harms. Armour does not count.', {
      amount: amount.describe('Health gained; a negative number harms.'),
      target,
    }),
    effectOf('stamina', 'Restores or drains stamina in a fight.', {
      amount: amount.describe('Stamina gained; a negative number drains.'),
      target,
    }),
    effectOf('dread', 'Raises or lowers Dread.', {
      amount: amount.describe('Dread gained; a negative number calms.'),
    }),
    effectOf('gold', 'Gives or takes gold.', {
      amount: amount.describe('Gold gained; a negative number takes it.'),
    }),
    effectOf('giveItem', 'Gives an item. What does not fit in the bag stays in the room.', {
      item: reference('item').describe('The item.'),
    }),
    effectOf('takeItem', 'Takes an item from the bag. Keys are never taken.', {
      item: reference('item').describe('The item.'),
    }),
    effectOf('loot', 'Rolls a loot table.', { table: reference('loot').describe('The loot table.') }),
    effectOf('status', 'Inflicts a status. Outside a fight, it waits for the next one.', {
      status: reference('status').describe('The status.'),
      turns: figureOf(whole(1, 99))
        .default(2)
        .describe('How many turns it lasts. Of two spells the longer stands.'),
      stacks: figureOf(signed)
        .default(1)
        .describe('Added to the stacks that are there. At 0 the status ends.'),
      target,
    }),
    effectOf('cure', 'Ends every harmful status.', { target }),
    effectOf('blessing', 'Grants a blessing, or a curse, for the rest of the run.', {
      blessing: reference('blessing').describe('The blessing.'),
    }),
    effectOf('reveal', "Clears Dread's lies for a while.", {
      rooms: figureOf(whole(0, 999)).default(3).describe('For how many new rooms the truth lasts.'),
      map: z.boolean().default(false).describe('Also shows what every room of this floor holds.'),
    }),
    effectOf('fight', 'Starts a fight that cannot be fled. It does nothing during another.', {
      monster: reference('monster').describe('The monster.'),
    }),
    effectOf('score', "Adds to the run's score.", { amount: amount.describe('Points gained.') }),
    effectOf('flag', 'Sets a flag for the rest of the run. Requirements and exits can test it.', {
      flag: sharedName('flag', 'gives').describe('The name of the flag.'),
    }),
    effectOf('event', 'Goes on to another event: at once, or when the fight under way is won.', {
      event: reference('event').describe('The event.'),
    }),
    effectOf('clearFlag', 'Clears a flag.', {
      flag: sharedName('flag', 'tests').describe('The name of the flag.'),
    }),
    effectOf('counter', 'Changes a counter, which lasts the run and begins at 0.', {
      counter: sharedName('counter', 'gives').describe('The name of the counter.'),
      set: amount.optional().describe('What it becomes.'),
      add: amount.optional().describe('What is added to it. With neither add nor set, 1.'),
    }),
    effectOf('learn', 'Gives the hero a skill for the rest of the run.', {
      skill: reference('skill').describe('The skill.'),
    }),
    effectOf('attack', 'Hits, in a fight. Armour and triggers count, as for a skill.', {
      amount: rolledFigureOf(whole()).default('roll').describe('The damage of each hit.'),
      hits: figureOf(whole(1, MAX_HITS))
        .default(1)
        .describe('How many times. A random enemy is picked for each.'),
      pierce: z.boolean().default(false).describe('Ignores armour.'),
      target: targets.default('other'),
    }),
    effectOf(
      'summon',
      'Adds a foe to the fight, unless it has four. It acts from the next turn, and drops nothing.',
      {
        monster: reference('monster').describe('The monster.'),
        health: rolledFigureOf(whole(1)).optional().describe("Its health. Left out, its kind's."),
      },
    ),
    effectOf(
      'phantom',
      'A foe gains a phantom as the next turn begins, at any Dread, unless the fight has four foes.',
      { target: targets.default('monster') },
    ),
    effectOf('interrupt', 'Breaks a wind-up.', { target: targets.default('other') }),
    effectOf('redirect', "In an `allyTaking` trigger, its owner takes the hit in the ally's place.", {}),
    effectOf('leave', 'A foe leaves the fight, with no `death` and no loot but its keys.', {
      target: targets.default('self'),
    }),
  ])
  .meta({ id: 'effect' });

export const effects = z.array(effectSchema).max(100).default([]);

export const requirementSchema = z.strictObject({
  gold: whole().optional().describe('The hero has at least this much gold.'),
  health: whole().optional().describe('The hero has at least this much health.'),
  item: reference('item').optional().describe('The hero carries or wears this item.'),
  flag: sharedName('flag', 'tests').optional().describe('This flag is set.'),
  notFlag: sharedName('flag', 'tests').optional().describe('This flag is not set.'),
  minDread: dreadLevel.optional().describe('Dread is at least this high.'),
  maxDread: dreadLevel.optional().describe('Dread is at most this high.'),
  if: condition,
  reason: prose
    .min(1)
    .optional()
    .describe('What the player is told while it does not hold. Left out, the part that is lacking.'),
});

export type Effect = z.infer<typeof effectSchema>;
export type Requirement = z.infer<typeof requirementSchema>;

export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;
export type Target = z.infer<typeof targets>;
