import { z } from 'zod';
import { floorNumber, reference, whole } from './fields';

export const TOTALS = [
  'runs',
  'extractions',
  'victories',
  'deaths',
  'kills',
  'goldBanked',
  'liesCaught',
] as const;

const deedSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('extract').describe('Leave a dungeon alive.'),
    dungeon: reference('dungeon').describe('The dungeon.'),
    floor: floorNumber.default(1).describe('From this floor or a deeper one.'),
  }),
  z.strictObject({
    type: z.literal('kill').describe('Kill a monster.'),
    monster: reference('monster').describe('The monster.'),
    count: whole(1).default(1).describe('How many times.'),
  }),
  z.strictObject({
    type: z.literal('item').describe('Bring an item back to camp.'),
    item: reference('item').describe('The item.'),
  }),
  z.strictObject({
    type: z.literal('win').describe('Win a dungeon, whichever boss it has.'),
    dungeon: reference('dungeon').describe('The dungeon.'),
  }),
  z.strictObject({
    type: z.literal('built').describe('Build a work in camp.'),
    work: reference('work').describe('The work.'),
  }),
  z.strictObject({
    type: z.literal('total').describe('Reach a count over all runs.'),
    of: z
      .enum([...TOTALS, 'monstersMet', 'worksBuilt', 'contractsDone'])
      .describe('What is counted. monstersMet counts kinds of monster.'),
    count: whole(1).describe('How many.'),
  }),
]);

const deeds = z.array(deedSchema).min(1).max(20).describe('Conditions of any type but "all" and "any".');

export const unlockConditionSchema = z.discriminatedUnion('type', [
  ...deedSchema.options,
  z.strictObject({
    type: z.literal('all').describe('Meet every one of some conditions.'),
    conditions: deeds,
  }),
  z.strictObject({ type: z.literal('any').describe('Meet one of some conditions.'), conditions: deeds }),
]);

export type Deed = z.infer<typeof deedSchema>;
export type UnlockCondition = z.infer<typeof unlockConditionSchema>;

/** The plain conditions that one is made of. */
export function deedsOf(condition: UnlockCondition): readonly Deed[] {
  return 'conditions' in condition ? condition.conditions : [condition];
}
