import { z } from 'zod';
import { CAMP_PARTS, PAGE_SCENES } from '../vocabulary';
import { musicViewSchema } from './audio';
import { artSchema, optionSchema } from './parts';

const personSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  figure: z.string().nullable(),
  art: artSchema,
  hasShadow: z.boolean(),
  /** From 1, or null where the fire is full. */
  seat: z.number().nullable(),
});

const relicSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  art: artSchema,
});

const pageSchema = z.strictObject({
  title: z.string(),
  text: z.array(z.string()),
  /** What gave a lie away. */
  flaws: z.array(z.string()),
  figures: z.array(z.strictObject({ label: z.string(), value: z.string() })),
  scene: z.enum(PAGE_SCENES),
  backdropId: z.string().nullable(),
  /** Who stands large beside the text. */
  portrait: z.strictObject({ of: z.string(), art: artSchema }).nullable(),
  /** Who is at the fire, where that is the scene. */
  people: z.array(personSchema),
  /** The id of the one among them who breaks. */
  breaks: z.string().nullable(),
  /** Where there are any, one must be taken to go on. */
  choices: z.array(optionSchema),
});

const endingSchema = z.strictObject({
  title: z.string(),
  /** It has yet to be seen to its end. */
  isDue: z.boolean(),
  music: musicViewSchema,
  /** They stop at the last call until it is answered. What follows the answer then takes that page's place. */
  pages: z.array(pageSchema),
  credits: z.array(z.string()),
});

export const storyViewSchema = z.strictObject({
  /** What to do next. */
  next: z.string().nullable(),
  /** The dungeon in which to do it. */
  nextPlace: z.string().nullable(),
  /** The figure in the sky. */
  omen: z.string().nullable(),
  people: z.array(personSchema),
  speech: z.strictObject({ speakerId: z.string(), text: z.string() }).nullable(),
  /** What has been brought home. */
  relics: z.array(relicSchema),
  /** How many more there are to bring. */
  relicsLeft: z.number(),
  ending: endingSchema.nullable(),
  /** The tabs that have opened. */
  parts: z.array(z.enum(CAMP_PARTS)),
  /** Those of them that the last run opened. */
  newParts: z.array(z.enum(CAMP_PARTS)),
  /** The one dungeon that a newcomer is shown. The rest are a press away. */
  onlyRoad: z.string().nullable(),
  /** The ids of the locked dungeons that are not listed yet. */
  outOfSight: z.array(z.string()),
});

export type PersonView = z.infer<typeof personSchema>;
export type PageView = z.infer<typeof pageSchema>;
export type EndingView = z.infer<typeof endingSchema>;
export type StoryView = z.infer<typeof storyViewSchema>;
