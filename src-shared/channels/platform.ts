import { z } from 'zod';
import { preferencesSchema } from '../preferences';

/** What can change in the host without the renderer having asked for it. */
export const topicSchema = z.enum([
  'game',
  'packs',
  'art',
  'studio',
  'workshop',
  'preferences',
  'language',
  'quit',
]);

/** How many times each topic has changed. */
const changeCountsSchema = z.partialRecord(topicSchema, z.int());

const appInfoSchema = z.strictObject({
  version: z.string(),
  host: z.enum(['desktop', 'web']),
  dataFolder: z.string(),
  logFolder: z.string(),
});

const languageViewSchema = z.strictObject({
  /** What the setting comes to, among the languages that the loaded packs hold. */
  tag: z.string(),
  /** Whose plurals, lists and dates it has. */
  locale: z.string(),
  /** The interface's translations, by key. */
  messages: z.record(z.string(), z.string()),
  offered: z.array(z.strictObject({ tag: z.string(), name: z.string() })),
});

export const platformChannels = {
  getLanguage: { request: z.null(), response: languageViewSchema },
  getAppInfo: { request: z.null(), response: appInfoSchema },
  getPreferences: { request: z.null(), response: preferencesSchema },
  setPreferences: { request: preferencesSchema, response: preferencesSchema },
  /** A long poll: it is answered once the counts differ from those sent. */
  awaitChanges: { request: changeCountsSchema, response: changeCountsSchema },
  openLogFolder: { request: z.null(), response: z.null() },
  logRendererError: { request: z.strictObject({ message: z.string() }), response: z.null() },
};

export type Topic = z.infer<typeof topicSchema>;
export type ChangeCounts = z.infer<typeof changeCountsSchema>;
export type LanguageView = z.infer<typeof languageViewSchema>;
export type AppInfo = z.infer<typeof appInfoSchema>;
