import { z } from 'zod';
import { EQUIPMENT_SLOTS } from '../vocabulary';
import { id } from './id';
import { wildsCommandSchema } from './wilds';

export const equipmentSlotSchema = z.enum(EQUIPMENT_SLOTS);

/** A foe's number, from 1. It is given exactly when there is more than one foe to choose from. */
const target = z.int().min(1).optional();

/** What a player can do inside a run. */
export const runCommandSchema = z.discriminatedUnion('type', [
  /** `door` tells further doors to one room from the first. */
  z.strictObject({ type: z.literal('move'), roomId: id, door: z.int().min(1).optional() }),
  z.strictObject({ type: z.literal('backtrack'), roomId: id }),
  z.strictObject({ type: z.literal('callDoor'), doorId: id }),
  z.strictObject({ type: z.literal('keyhole'), doorId: id }),
  /** A `boonId` names a blessing or a skill. */
  z.strictObject({ type: z.literal('descend'), boonId: id.optional() }),
  z.strictObject({ type: z.literal('pick'), boonId: id.optional() }),
  z.strictObject({ type: z.literal('forget'), skillId: id }),
  z.strictObject({ type: z.literal('extract'), payWithItemId: id.optional() }),
  z.strictObject({ type: z.literal('attack') }),
  z.strictObject({ type: z.literal('faceWatcher') }),
  z.strictObject({ type: z.literal('faceShade') }),
  z.strictObject({ type: z.literal('skill'), skillId: id, target }),
  z.strictObject({ type: z.literal('wait') }),
  z.strictObject({ type: z.literal('flee') }),
  z.strictObject({ type: z.literal('callIntent'), target: target.unwrap() }),
  z.strictObject({ type: z.literal('callPhantom'), target: target.unwrap() }),
  z.strictObject({ type: z.literal('chest'), action: z.enum(['examine', 'open', 'pick', 'force']) }),
  z.strictObject({ type: z.literal('choose'), choiceId: id }),
  z.strictObject({ type: z.literal('leaveEvent') }),
  z.strictObject({ type: z.literal('rest'), action: z.enum(['heal', 'calm']) }),
  z.strictObject({
    type: z.literal('scenery'),
    sceneryId: id,
    action: z.enum(['examine', 'use']),
    useId: id.optional(),
  }),
  z.strictObject({ type: z.literal('take'), itemId: id }),
  z.strictObject({ type: z.literal('use'), itemId: id, target }),
  /** `slot` is given exactly when there are several trinkets that it could replace. */
  z.strictObject({ type: z.literal('equip'), itemId: id, slot: equipmentSlotSchema.optional() }),
  z.strictObject({ type: z.literal('unequip'), slot: equipmentSlotSchema }),
  z.strictObject({ type: z.literal('drop'), itemId: id }),
  z.strictObject({ type: z.literal('abandon') }),
  ...wildsCommandSchema.options,
]);

export type RunCommand = Readonly<z.infer<typeof runCommandSchema>>;

export const RUN_COMMAND_TYPES = runCommandSchema.options.map(({ shape }) => shape.type.value);
