import { z } from 'zod';
import { backdrop, entryId, listing, music, name, prose } from './fields';

export const titleSchema = z.strictObject({
  id: entryId,
  name: name.describe('The name of the game.'),
  tagline: prose.default('').describe('The line below the name.'),
  backdrop: backdrop.describe('Fills the title screen, and lies behind the menus.'),
  music: music.describe('Plays on the title screen.'),
  ...listing,
});
