import { z } from 'zod';
import { DIRECTIONS, ROOM_TYPES, WITNESSED_TYPES } from '../../../../src-shared/vocabulary';
import { effects, requirementSchema } from './effect';
import {
  art,
  backdrop,
  boundedList,
  condition,
  localId,
  name,
  prose,
  reference,
  sharedName,
  uniqueBy,
} from './fields';
import { figure } from './figure';
import { checkRoom } from './room-checks';

const exitSchema = z.strictObject({
  direction: z.enum(DIRECTIONS).describe('The way it leads.'),
  to: localId.describe('The room that it leads to, on the same floor.'),
  oneWay: z.boolean().default(false).describe('Makes no door back.'),
  key: reference('item').optional().describe('The key that unlocks it, from both sides.'),
  flag: sharedName('flag', 'tests')
    .optional()
    .describe('It is shut, from both sides, until this flag is set.'),
  if: condition.describe('It is shut, from both sides, while this formula does not hold.'),
  guarded: z.boolean().default(false).describe("It is shut while this room's monster lives."),
  shutText: prose.min(1).optional().describe('What the player is told while it is shut.'),
});

const scenerySchema = z.strictObject({
  id: localId.describe('Its id, unique in the room.'),
  name,
  description: prose.default('').describe('What examining it tells.'),
  art: art.optional(),
  figure,
  use: z
    .strictObject({
      label: name.describe('The words on its button, such as "Pull the lever".'),
      text: prose.default('').describe('What happens, for the journal.'),
      requires: requirementSchema.default({}).describe('What must hold for it to be used.'),
      effects: effects.describe('What it does. Scenery with effects can be used once.'),
    })
    .optional()
    .describe('What can be done with it.'),
});

const lessonSchema = z.strictObject({
  if: condition.describe('A formula that must hold. It sees a fight as it is shown.'),
  text: prose.min(1).describe('What the player is told.'),
});

export const authoredRoomSchema = z
  .strictObject({
    id: localId.describe('Its id, unique on the floor.'),
    name: name.optional().describe("Its name. Left out, one from the dungeon's theme."),
    description: prose
      .optional()
      .describe("What the player sees. Left out, the dungeon's theme gives a line, and a hint on its door."),
    theme: reference('theme')
      .optional()
      .describe("A theme whose colours, architecture and props it takes. Its words stay the floor's."),
    backdrop: backdrop.describe("A painting of it, in place of its theme's."),
    type: z
      .enum(ROOM_TYPES)
      .optional()
      .describe(
        'Left out, it follows from what the room holds. A type with nothing named is filled at random.',
      ),
    seems: z
      .enum(WITNESSED_TYPES)
      .optional()
      .describe(
        'What its sign says at any Dread. The sound and the air are both against it, so it can be caught.',
      ),
    monster: reference('monster').optional().describe('The monster that lives here.'),
    passive: z.boolean().default(false).describe('The monster fights only when it is attacked.'),
    chest: z.enum(['standard', 'locked', 'ornate']).optional().describe('The chest that stands here.'),
    trapped: z.boolean().default(false).describe('The chest is trapped.'),
    event: reference('event').optional().describe('The event that waits here.'),
    corrupted: z.boolean().default(false).describe('A rest room gives more, and may ambush.'),
    extractOnly: z.boolean().default(false).describe('A stairwell leads out of the dungeon, but not down.'),
    dark: z.boolean().default(false).describe('Its items, scenery, chest, event and previews need a light.'),
    items: boundedList(reference('item')).default([]).describe('Items that lie here.'),
    scenery: boundedList(scenerySchema)
      .superRefine(uniqueBy('id'))
      .default([])
      .describe('Things to examine or use.'),
    lessons: boundedList(lessonSchema)
      .optional()
      .describe('Advice over the picture, in place of the usual hints. The first that holds is shown.'),
    exits: z.array(exitSchema).default([]).describe('Its doors. Stating a door from one end is enough.'),
  })
  .superRefine(checkRoom);

export type AuthoredExit = z.infer<typeof exitSchema>;
export type Scenery = z.infer<typeof scenerySchema>;
export type AuthoredRoom = z.infer<typeof authoredRoomSchema>;
