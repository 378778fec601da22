import { z } from 'zod';
import { DREAD_TIERS, EQUIPMENT_SLOTS } from '../vocabulary';
import { runAudioSchema } from './audio';
import { doubtSchema, tallyRowSchema, verdictSchema } from './doubts';
import { directionSchema, floorMapSchema } from './floor-map';
import { fightVerdictSchema, foeSchema } from './foe';
import { artSchema, badgeSchema, choiceSchema, itemViewSchema, menuSchema } from './parts';
import { sceneSchema } from './scene';
import { wildsMapSchema } from './wilds';
import { contractProgressSchema } from './works';

const heroSchema = z.strictObject({
  templateId: z.string(),
  art: artSchema,
  health: z.number(),
  maxHealth: z.number(),
  stamina: z.number(),
  maxStamina: z.number(),
  damage: z.tuple([z.number(), z.number()]),
  armor: z.number(),
  gold: z.number(),
  score: z.number(),
  /** Statuses and blessings. */
  badges: z.array(badgeSchema),
  skills: z.array(badgeSchema),
  mostSkills: z.number(),
  equipment: z.record(z.enum(EQUIPMENT_SLOTS), itemViewSchema.nullable()),
  bag: z.array(itemViewSchema),
  bagSize: z.number(),
  keys: z.array(itemViewSchema),
});

const dreadSchema = z.strictObject({
  value: z.number(),
  tier: z.enum(DREAD_TIERS),
  name: z.string(),
  explanation: z.string(),
  /** What fear pays now, in brief. The explanation has the rest. */
  pay: z.string(),
  /** It cannot fall below this. */
  least: z.number(),
  /** Where the tiers between Calm and Breaking begin. */
  marks: z.array(z.number()),
});

const journalLineSchema = z.strictObject({
  /** Rises through a run, so that new lines can be told from old. */
  id: z.number(),
  text: z.string(),
  tone: z.enum(['plain', 'harm', 'gain', 'whisper']),
  /** A change of Dread that the line is the cause of, or 0. */
  dread: z.number(),
});

/** Something that the last command did, for motion and sound. */
const cueSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('foeActed'), foe: z.number() }),
  z.strictObject({ kind: z.enum(['heroHit', 'heroHealed']), amount: z.number() }),
  z.strictObject({ kind: z.enum(['foeHit', 'foeHitHard']), amount: z.number(), foe: z.number() }),
  z.strictObject({ kind: z.enum(['foeFell', 'foeVanished']), foe: z.number() }),
  z.strictObject({ kind: z.enum(['dread', 'gold']), amount: z.number() }),
  z.strictObject({ kind: z.enum(['shatter', 'wrongCall', 'keyhole']) }),
  z.strictObject({ kind: z.literal('walked'), direction: directionSchema.nullable() }),
  z.strictObject({
    kind: z.enum(['dodged', 'fightBegan', 'chestOpened', 'trapSprung', 'itemGained', 'descended']),
  }),
]);

export const runViewSchema = z.strictObject({
  kind: z.literal('run'),
  title: z.string(),
  subtitle: z.string(),
  floor: z.number(),
  /** The seed of a practice run. A run with stakes keeps its seed until it is over. */
  practiceSeed: z.string().nullable(),
  hero: heroSchema,
  dread: dreadSchema,
  scene: sceneSchema,
  /** Those still standing. Empty outside a fight. */
  foes: z.array(foeSchema),
  fightVerdict: fightVerdictSchema.nullable(),
  choices: z.array(choiceSchema),
  doubts: z.array(doubtSchema),
  verdict: verdictSchema.nullable(),
  /** Empty in the Wilds. */
  tally: z.array(tallyRowSchema),
  map: z.discriminatedUnion('kind', [floorMapSchema, wildsMapSchema]),
  journal: z.array(journalLineSchema),
  /** What leaving by this floor costs. */
  wayOut: z.string(),
  contracts: z.array(contractProgressSchema),
  /** What the camp's works would save from a death. */
  salvage: z.string().nullable(),
  /** Giving the run up, with what that loses. */
  abandon: menuSchema,
  cues: z.array(cueSchema),
  audio: runAudioSchema,
  /** A word of advice for a newcomer, about what is on the screen now. */
  hint: z.strictObject({ id: z.string(), text: z.string() }).nullable(),
  /** An authored room's own advice, which takes the hint's place. */
  lesson: z.string().nullable(),
  /** `returnToCamp` then skips what is left of it. */
  isPrologue: z.boolean(),
});

export type HeroView = z.infer<typeof heroSchema>;
export type DreadView = z.infer<typeof dreadSchema>;
export type JournalLine = z.infer<typeof journalLineSchema>;
export type Cue = z.infer<typeof cueSchema>;
export type RunView = z.infer<typeof runViewSchema>;
