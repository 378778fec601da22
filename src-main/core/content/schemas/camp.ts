import { z } from 'zod';
import { art, backdrop, entryId, listing, music, name, prose, reference } from './fields';
import { figure } from './figure';

const tab = name.optional();

export const campSchema = z.strictObject({
  id: entryId,
  name,
  greeting: prose.default('').describe('The line below its name.'),
  invitation: prose.default('').describe("The line on the title screen's Play button."),
  backdrop: backdrop.describe("Fills the camp's screen, and that of a run's end."),
  music: music.describe("Plays in camp. Left out, the title's."),
  campaign: reference('campaign').optional().describe('The story that is told here. Left out, none.'),
  tabs: z
    .strictObject({
      setOut: tab.describe('In place of "Set out".'),
      heroes: tab.describe('In place of "Heroes".'),
      stash: tab.describe('In place of "Stash".'),
      merchant: tab.describe('In place of "Merchant".'),
      works: tab.describe('In place of "Works".'),
      contracts: tab.describe('In place of "Contracts".'),
      bestiary: tab.describe('In place of "Bestiary".'),
      history: tab.describe('In place of "History".'),
      achievements: tab.describe('In place of "Achievements".'),
    })
    .prefault({})
    .describe('The names of its parts.'),
  merchant: z
    .strictObject({
      greeting: prose.default('').describe('What they say.'),
      art: art.optional(),
      figure,
    })
    .prefault({})
    .describe('Who keeps its shop.'),
  ...listing,
});
