import { z } from 'zod';
import { CAMP_PARTS } from '../../../../src-shared/vocabulary';
import { art, backdrop, boundedList, entryId, listing, music, name, prose, reference, whole } from './fields';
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
  opensAfter: z
    .partialRecord(z.enum(CAMP_PARTS), whole(0, 100))
    .default({})
    .describe(
      'The runs after which each tab is shown, if the player has no use for it sooner. Left out, it is always shown.',
    ),
  sideRoads: boundedList(reference(['dungeon', 'wilds']))
    .default([])
    .describe("Until a tab is shown, these are folded away if that leaves only the campaign's first goal."),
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
