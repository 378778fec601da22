import { z } from 'zod';
import { PAGE_SCENES } from '../../../../src-shared/vocabulary';
import { art, backdrop, music, name, prose, reference } from './fields';

const paragraphs = z.array(prose.min(1)).min(1).max(8);

const pageSchema = z.strictObject({
  title: name.describe('Its heading.'),
  text: paragraphs.describe('Up to 8 paragraphs.'),
  scene: z.enum(PAGE_SCENES).default('dark').describe('What lies behind it. "camp" has the people in it.'),
  backdrop: backdrop.describe('An image, in place of the scene.'),
  figure: reference('figure').optional().describe('Stands large beside the text.'),
});

const pages = z.array(pageSchema).min(1).max(20);

const answerSchema = z.strictObject({
  label: name.describe('On its button.'),
  detail: prose.default('').describe('Below that: what it will cost.'),
  art: art.optional(),
  pages: pages.describe('Up to 20 pages, which follow it.'),
});

const lastCallSchema = z.strictObject({
  person: reference('person').describe(
    'Who may be called a lie. One who is called leaves the fire for good.',
  ),
  question: pageSchema.describe('The page on which it is asked.'),
  called: answerSchema.describe('To call them. They break on its last page.'),
  spared: answerSchema.describe('To let the lie stand.'),
});

const reckoningSchema = z.strictObject({
  text: prose.min(1).describe('What was not so.'),
  flaws: paragraphs.describe('Up to 8 things that gave it away.'),
});

export const endingSchema = z.strictObject({
  music: music.describe("Plays to the end of the credits. Left out, the camp's."),
  pages: pages.describe('Up to 20 pages, with which it begins.'),
  lastCall: lastCallSchema.optional().describe('A choice that follows them. It is made once.'),
  reckoning: reckoningSchema.optional().describe("Follows either answer, before the hero's last page."),
  credits: paragraphs.optional().describe("Up to 8 lines, above the game's own credits."),
});

export type PageTemplate = z.infer<typeof pageSchema>;
export type EndingTemplate = z.infer<typeof endingSchema>;
