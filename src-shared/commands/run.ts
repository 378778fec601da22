import { z } from 'zod';
import { id } from './id';

export const equipmentSlotSchema = z.enum(['weapon', 'armor', 'trinket']);

/** What a player can do inside a run. */
export const runCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move'), roomId: id }),
  z.strictObject({ type: z.literal('backtrack'), roomId: id }),
  z.strictObject({ type: z.literal('descend'), boonId: id.optional() }),
  z.strictObject({ type: z.literal('extract'), payWithItemId: id.optional() }),
  z.strictObject({ type: z.literal('attack') }),
  z.strictObject({ type: z.literal('faceWatcher') }),
  z.strictObject({ type: z.literal('fight'), action: z.enum(['strike', 'heavy', 'guard', 'dodge']) }),
  z.strictObject({ type: z.literal('flee') }),
  z.strictObject({ type: z.literal('chest'), action: z.enum(['examine', 'open', 'pick', 'force']) }),
  z.strictObject({ type: z.literal('choose'), choiceId: id }),
  z.strictObject({ type: z.literal('leaveEvent') }),
  z.strictObject({ type: z.literal('rest'), action: z.enum(['heal', 'calm']) }),
  z.strictObject({ type: z.literal('scenery'), sceneryId: id, action: z.enum(['examine', 'use']) }),
  z.strictObject({ type: z.literal('take'), itemId: id }),
  z.strictObject({ type: z.literal('use'), itemId: id }),
  z.strictObject({ type: z.literal('equip'), itemId: id }),
  z.strictObject({ type: z.literal('unequip'), slot: equipmentSlotSchema }),
  z.strictObject({ type: z.literal('drop'), itemId: id }),
  z.strictObject({ type: z.literal('abandon') }),
]);
