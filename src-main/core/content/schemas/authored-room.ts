import { z } from 'zod';
import { ROOM_TYPES, WITNESSED_TYPES } from '../../../../src-shared/vocabulary';
import { effects } from './effect';
import { exitSchema } from './exit';
import {
  backdrop,
  boundedList,
  condition,
  localId,
  MAX_ROOMS_PER_FLOOR,
  name,
  prose,
  reference,
  uniqueBy,
  whole,
} from './fields';
import { checkRoom } from './room-checks';
import { scenerySchema } from './scenery';

const FURTHEST_CELL = 1000;
const coordinate = whole(-FURTHEST_CELL, FURTHEST_CELL);

const descriptionSchema = z.strictObject({
  if: condition.describe('A formula that must hold.'),
  text: prose.describe('What the player sees.'),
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
    descriptions: boundedList(descriptionSchema)
      .optional()
      .describe('The first of these that holds is shown in place of `description`.'),
    at: z
      .tuple([coordinate, coordinate])
      .optional()
      .describe(
        'Its cell on the map, as `[x, y]`, each within 1,000 of 0. East is +x and south is +y. Left out, its exits place it.',
      ),
    unmapped: z
      .boolean()
      .optional()
      .describe(
        'The map leaves it out, as for a maze. Nobody can go back to it, from it or through it in one step.',
      ),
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
    onFirstEnter: effects.describe('What happens when the hero first comes in, before any fight.'),
    onEnter: effects.describe('What happens each time that the hero comes in, after `onFirstEnter`.'),
    lessons: boundedList(lessonSchema)
      .optional()
      .describe('Advice over the picture, in place of the usual hints. The first that holds is shown.'),
    exits: boundedList(exitSchema, MAX_ROOMS_PER_FLOOR)
      .default([])
      .describe('Its doors. Stating a door from one end is enough.'),
  })
  .superRefine(checkRoom);

export type AuthoredRoom = z.infer<typeof authoredRoomSchema>;
