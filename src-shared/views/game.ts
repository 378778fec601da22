import { z } from 'zod';
import { CAMP_PARTS } from '../vocabulary';
import { musicViewSchema } from './audio';
import { campViewSchema } from './camp';
import { artSchema, choiceSchema } from './parts';
import { runViewSchema } from './run';
import { runEndViewSchema } from './run-end';

const screenSchema = z.discriminatedUnion('kind', [campViewSchema, runViewSchema, runEndViewSchema]);

/** Something outside the game that the player must know of: a faulty pack, a failed save. */
const noticeSchema = z.strictObject({
  id: z.string(),
  severity: z.enum(['info', 'warning', 'error']),
  text: z.string(),
});

const questionSchema = z.strictObject({
  title: z.string(),
  lines: z.array(z.string()),
  choices: z.array(choiceSchema),
});

const titleSchema = z.strictObject({
  name: z.string(),
  tagline: z.string(),
  backdropId: z.string().nullable(),
  music: musicViewSchema,
});

/** The camp as a place. What the player has there is in its screen. */
const homeSchema = z.strictObject({
  name: z.string(),
  greeting: z.string(),
  invitation: z.string(),
  backdropId: z.string().nullable(),
  music: musicViewSchema,
  /** The parts that the pack has renamed. */
  tabs: z.partialRecord(z.enum(['setOut', ...CAMP_PARTS]), z.string().optional()),
  merchant: z.strictObject({ greeting: z.string(), art: artSchema, figure: z.string().nullable() }),
});

export const gameViewSchema = z.strictObject({
  /** A command names the revision that it answers, so that a double click cannot act twice. */
  revision: z.number(),
  screen: screenSchema,
  title: titleSchema,
  home: homeSchema,
  /** Something about the saves that must be settled first. It is shown in place of the screen. */
  question: questionSchema.nullable(),
  /** A throwaway run from the Studio lies over the game. */
  playtest: z.boolean(),
  notices: z.array(noticeSchema),
});

export type Screen = z.infer<typeof screenSchema>;
export type TitleView = z.infer<typeof titleSchema>;
export type HomeView = z.infer<typeof homeSchema>;
export type Notice = z.infer<typeof noticeSchema>;
export type Question = z.infer<typeof questionSchema>;
export type GameView = z.infer<typeof gameViewSchema>;
