import { z } from 'zod';
import { architectureSchema } from './architecture';
import { art, colour, entryId, lines, name } from './fields';

const roomProseSchema = z
  .strictObject({
    names: z.array(name).default([]).describe('Names for such a room.'),
    descriptions: lines.default([]).describe('What the player sees on entering.'),
    hints: lines.default([]).describe('What its door gives away, in a few words.'),
  })
  .prefault({});

export const themeSchema = z.strictObject({
  id: entryId,
  palette: z
    .strictObject({
      stone: colour.default('#6b5a48').describe('Walls and floor.'),
      light: colour.default('#ff9a3c').describe('Torches.'),
      fog: colour.default('#8a8496').describe('Mist on the floor.'),
    })
    .prefault({})
    .describe('The colours of its rooms.'),
  architecture: architectureSchema
    .prefault({})
    .describe('How its rooms are built. Any of these go together. Left out, a stone crypt.'),
  props: z.array(art).default([]).describe('Things that lie about its rooms.'),
  rooms: z
    .strictObject({
      combat: roomProseSchema.describe('Rooms with a monster.'),
      treasure: roomProseSchema.describe('Rooms with a chest.'),
      event: roomProseSchema.describe('Rooms with an event.'),
      rest: roomProseSchema.describe('Rooms to rest in.'),
      passage: roomProseSchema.describe('Rooms with nothing to resolve.'),
      stairwell: roomProseSchema.describe('Stairwells.'),
      threshold: roomProseSchema.describe('The room before the boss.'),
      boss: roomProseSchema.describe("The boss's room."),
    })
    .prefault({})
    .describe("Prose for each type of room. An empty list falls back on the default theme's."),
  whispers: lines.default([]).describe('What Dread adds to the journal.'),
  scrawls: lines.default([]).describe('What Dread writes on the walls, in a few words.'),
});

export type ThemeTemplate = z.infer<typeof themeSchema>;
