import { z } from 'zod';
import type { SOUNDED_CUES } from '../../../../src-shared/vocabulary';
import { architectureSchema } from './architecture';
import { art, backdrop, colour, entryId, lines, listing, music, name, sound } from './fields';

const roomProseSchema = z
  .strictObject({
    names: z.array(name).default([]).describe('Names for such a room.'),
    descriptions: lines.default([]).describe('What the player sees on entering.'),
    hints: lines.default([]).describe('What its door gives away, in a few words.'),
    backdrop: backdrop.describe("For such a room, in place of the theme's."),
  })
  .prefault({});

const cueSounds = {
  heroHit: sound.describe('The hero is hurt.'),
  heroHealed: sound.describe('The hero is healed.'),
  dodged: sound.describe('The hero avoids a hit.'),
  foeHit: sound.describe('A foe is hurt.'),
  foeHitHard: sound.describe('A foe is hurt through its armour.'),
  foeFell: sound.describe('A foe dies.'),
  fightBegan: sound.describe('A fight begins.'),
  chestOpened: sound.describe('A chest opens.'),
  trapSprung: sound.describe('A trap springs.'),
  itemGained: sound.describe('An item is gained.'),
  gold: sound.describe('Gold is gained or lost.'),
  dread: sound.describe('Dread rises or falls.'),
  walked: sound.describe('The hero walks.'),
  descended: sound.describe('The hero goes down a floor.'),
  foeVanished: sound.describe('A phantom ends.'),
  shatter: sound.describe('A lie is caught.'),
  wrongCall: sound.describe('The truth is called a lie.'),
  keyhole: sound.describe('The hero looks through a keyhole.'),
  combatOrTreasure: sound.describe('At a door whose sound fits a fight and a chest.'),
  combatOrEvent: sound.describe('At a door whose sound fits a fight and an event.'),
  combatOrRest: sound.describe('At a door whose sound fits a fight and a fire.'),
  treasureOrEvent: sound.describe('At a door whose sound fits a chest and an event.'),
  treasureOrRest: sound.describe('At a door whose sound fits a chest and a fire.'),
  eventOrRest: sound.describe('At a door whose sound fits an event and a fire.'),
} satisfies Record<(typeof SOUNDED_CUES)[number], unknown>;

const witnessWordsSchema = z
  .strictObject({
    combatOrTreasure: name.optional().describe('Fits a fight and a chest.'),
    combatOrEvent: name.optional().describe('Fits a fight and an event.'),
    combatOrRest: name.optional().describe('Fits a fight and a fire.'),
    treasureOrEvent: name.optional().describe('Fits a chest and an event.'),
    treasureOrRest: name.optional().describe('Fits a chest and a fire.'),
    eventOrRest: name.optional().describe('Fits an event and a fire.'),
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
  backdrop: backdrop.describe('A painting of its rooms, in place of those that the game draws.'),
  music: music.describe("Plays in its rooms. Left out, the default theme's."),
  bossMusic: music.describe("Plays against a boss. Left out, the default theme's."),
  endingMusic: music.describe("Plays once the boss is beaten. Left out, the default theme's."),
  ambience: sound.describe("Goes round and round, in place of the game's wind and dripping."),
  sounds: z
    .strictObject(cueSounds)
    .prefault({})
    .describe("In place of the game's own sounds. One that is left out is the default theme's."),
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
  witnesses: z
    .strictObject({
      sound: witnessWordsSchema.describe('What is heard at a door.'),
      air: witnessWordsSchema.describe('What is smelt or felt there.'),
    })
    .prefault({})
    .describe(
      "Two or three words for each pair of rooms that a door can point to. Left out, the game's own.",
    ),
  whispers: lines.default([]).describe('What Dread adds to the journal.'),
  scrawls: lines.default([]).describe('What Dread writes on the walls, in a few words.'),
  ...listing,
});

export type ThemeTemplate = z.infer<typeof themeSchema>;
