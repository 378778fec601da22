import { z } from 'zod';
import { STATUSES } from '../../foundation/vocabulary';
import { amountOf, chance, dreadLevel, localId, prose, reference, signed, whole } from './fields';

const target = z.enum(['hero', 'monster']).default('hero').describe('Whom it acts on.');
const amount = amountOf(signed);

function effectOf<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  description: string,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type>; chance: z.ZodOptional<z.ZodNumber> } & Shape, z.core.$strict> {
  return z.strictObject({
    type: z.literal(type).describe(description),
    chance: chance.optional().describe('How likely it is to happen, from 0 to 1. Left out, it is certain.'),
    ...shape,
  });
}

/** The one set of effects that items, events, scenery, blessings and monsters' moves share. */
const effectSchema = z.discriminatedUnion('type', [
  effectOf('health', 'Heals or harms. Armour does not count.', {
    amount: amount.describe('Health gained; a negative number harms.'),
    target,
  }),
  effectOf('stamina', "Restores or drains the hero's stamina in a fight.", {
    amount: amount.describe('Stamina gained; a negative number drains.'),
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
    status: z.enum(STATUSES).describe('The status.'),
    turns: whole(1, 99).default(2).describe('How many turns it lasts.'),
    target,
  }),
  effectOf('cure', 'Ends every status.', { target }),
  effectOf('blessing', 'Grants a blessing, or a curse, for the rest of the run.', {
    blessing: reference('blessing').describe('The blessing.'),
  }),
  effectOf('reveal', "Clears Dread's lies for a while.", {
    rooms: whole(0, 999).default(3).describe('For how many new rooms the truth lasts.'),
    map: z.boolean().default(false).describe('Also shows what every room of this floor holds.'),
  }),
  effectOf('fight', 'Starts a fight that cannot be fled. It does nothing during another.', {
    monster: reference('monster').describe('The monster.'),
  }),
  effectOf('score', "Adds to the run's score.", { amount: amount.describe('Points gained.') }),
  effectOf('flag', 'Sets a flag for the rest of the run. Requirements and exits can test it.', {
    flag: localId.describe('The name of the flag.'),
  }),
  effectOf('event', 'Goes on to another event: at once, or when the fight under way is won.', {
    event: reference('event').describe('The event.'),
  }),
]);

export const effects = z.array(effectSchema).max(100).default([]);

export const requirementSchema = z.strictObject({
  gold: whole().optional().describe('The hero has at least this much gold.'),
  health: whole().optional().describe('The hero has at least this much health.'),
  item: reference('item').optional().describe('The hero carries or wears this item.'),
  flag: localId.optional().describe('This flag is set.'),
  notFlag: localId.optional().describe('This flag is not set.'),
  minDread: dreadLevel.optional().describe('Dread is at least this high.'),
  maxDread: dreadLevel.optional().describe('Dread is at most this high.'),
  reason: prose
    .min(1)
    .optional()
    .describe('What the player is told while it does not hold. Left out, the part that is lacking.'),
});

export type Effect = z.infer<typeof effectSchema>;
export type Requirement = z.infer<typeof requirementSchema>;
