import { z } from 'zod';
import { equipmentSlotSchema } from '../commands/run';
import { OUTCOMES } from '../vocabulary';
import {
  artSchema,
  badgeSchema,
  choiceSchema,
  itemViewSchema,
  menuSchema,
  optionSchema,
  paletteSchema,
  proofSchema,
  toneSchema,
} from './parts';
import { storyViewSchema } from './story';
import { contractViewSchema, workViewSchema } from './works';

const figureSchema = z.strictObject({ label: z.string(), value: z.string() });

const depthCardSchema = z.strictObject({
  level: z.number(),
  /** Its own rules and those of every shallower depth, the newest first. */
  rules: z.array(figureSchema),
  pay: z.string(),
  /** What the wager does to Dread at this depth. */
  wager: z.string().nullable(),
  isWon: z.boolean(),
});

const dungeonCardSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  /** Null for the Wilds, which have no floors. */
  floorCount: z.number().nullable(),
  art: artSchema,
  palette: paletteSchema,
  /** The name of the pack that adds it, or null for the base game. */
  pack: z.string().nullable(),
  /** Null for the game's own dungeons, unless a pack has broken one. */
  proof: proofSchema.nullable(),
  /** What must be done before it opens, or null when it is open. */
  locked: z.string().nullable(),
  /** Why an open dungeon cannot be entered with what is packed. */
  overloaded: z.string().nullable(),
  rule: z.strictObject({ name: z.string(), description: z.string() }).nullable(),
  /** Those that are open, from depth 0. It is empty while that is the only one. */
  depths: z.array(depthCardSchema),
  /** What the packed gear does to Dread there, or null when it does nothing. */
  wager: z.string().nullable(),
  /** Where the hero's shade waits, and with what. */
  shade: z.string().nullable(),
  /** In an overworld, what the player might go for. Null where there is no choice to make. */
  outings: menuSchema.nullable(),
  /** How the player has fared there. */
  figures: z.array(figureSchema),
});

const heroCardSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  art: artSchema,
  /** The weapon in their hand. */
  holding: z.string().nullable(),
  /** What their own rules do. */
  nature: z.string(),
  health: z.number(),
  skills: z.array(badgeSchema),
  kit: z.array(itemViewSchema),
  /** The deed that earns them, or null once it is done. */
  locked: z.string().nullable(),
  isChosen: z.boolean(),
});

/** Items that are all alike. The item's `actions` are what can be done with one of them. */
const stackSchema = z.strictObject({
  item: itemViewSchema,
  count: z.number(),
  /** What one costs or fetches at the merchant's. */
  price: z.number().nullable(),
  /** Its pack is not loaded. It waits, and can be neither packed nor sold. */
  inert: z.boolean(),
});

const loadoutSchema = z.strictObject({
  /** What the hero sets out with, the kit included. */
  worn: z.array(z.strictObject({ slot: equipmentSlotSchema, item: itemViewSchema.nullable() })),
  bag: z.array(itemViewSchema),
  bagSize: z.number(),
  /** What a death would lose, or null when nothing is packed. */
  atRisk: z.string().nullable(),
  /** Empty until a work offers one. */
  favours: z.array(choiceSchema),
  /** What it does to Dread, at the least. */
  wager: z.string().nullable(),
});

const merchantSchema = z.strictObject({
  wares: z.array(stackSchema),
  /** The stash, at the prices that it fetches. */
  offers: z.array(stackSchema),
  sellValuables: optionSchema.nullable(),
  restock: optionSchema.nullable(),
  /** Sold since the last run, and to be had back for what it fetched. */
  buyBack: z.array(stackSchema),
});

const beastSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  rank: z.string(),
  description: z.string(),
  art: artSchema,
  figures: z.array(figureSchema),
  moves: z.array(figureSchema),
  /** How to learn more of it, or null when all is known. */
  next: z.string().nullable(),
});

/** A skill's or a trinket's page. */
const lorePageSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  kind: z.string(),
  description: z.string(),
  art: artSchema,
  lines: z.array(z.string()),
});

const loreSchema = z.strictObject({ known: z.array(lorePageSchema), unknownCount: z.number() });

const achievementSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  art: artSchema,
  earnedAt: z.number().nullable(),
  progress: z.strictObject({ done: z.number(), goal: z.number() }).nullable(),
});

export const campViewSchema = z.strictObject({
  kind: z.literal('camp'),
  gold: z.number(),
  /** What a newcomer might do next. */
  hint: z.string().nullable(),
  /** The same for every player on one date. */
  dailySeed: z.string(),
  maxSeedLength: z.number(),
  /** Who waits by the fire. */
  hero: z.strictObject({ templateId: z.string(), art: artSchema }),
  heroes: z.array(heroCardSchema),
  story: storyViewSchema,
  dungeons: z.array(dungeonCardSchema),
  /** They are apart from the dungeons, since nothing is ever at stake in one. */
  prologues: z.array(dungeonCardSchema),
  /** The title offers the first prologue before the camp. */
  isNewcomer: z.boolean(),
  /** What is not packed. */
  stash: z.array(stackSchema),
  loadout: loadoutSchema,
  merchant: merchantSchema,
  works: z.array(workViewSchema),
  contracts: z.array(contractViewSchema),
  bestiary: z.strictObject({ known: z.array(beastSchema), unknownCount: z.number() }),
  skills: loreSchema,
  trinkets: loreSchema,
  achievements: z.array(achievementSchema),
  totals: z.array(figureSchema),
});

const pastRunSchema = z.strictObject({
  id: z.string(),
  dungeonId: z.string(),
  dungeonName: z.string(),
  outcome: z.enum(OUTCOMES),
  /** How and where it ended. */
  fate: z.string(),
  art: artSchema,
  practice: z.boolean(),
  depth: z.number(),
  seed: z.string(),
  endedAt: z.number(),
  figures: z.array(figureSchema),
  route: z.array(
    z.strictObject({
      /** A floor, or all the leagues of the Wilds. */
      label: z.string(),
      rooms: z.array(z.strictObject({ label: z.string(), art: artSchema, tone: toneSchema })),
    }),
  ),
  packs: z.array(z.string()),
  /** The file that `dreadward replay` takes, while it is among those kept. */
  replayFile: z.string().nullable(),
});

/** The history comes a page at a time, newest first, so that its length never slows a command. */
export const historyPageSchema = z.strictObject({
  page: z.number(),
  pageCount: z.number(),
  runs: z.array(pastRunSchema),
});

export type Figure = z.infer<typeof figureSchema>;
export type DungeonCard = z.infer<typeof dungeonCardSchema>;
export type HeroCard = z.infer<typeof heroCardSchema>;
export type LorePage = z.infer<typeof lorePageSchema>;
export type Lore = z.infer<typeof loreSchema>;
export type StackView = z.infer<typeof stackSchema>;
export type LoadoutView = z.infer<typeof loadoutSchema>;
export type MerchantView = z.infer<typeof merchantSchema>;
export type BeastView = z.infer<typeof beastSchema>;
export type AchievementView = z.infer<typeof achievementSchema>;
export type CampView = z.infer<typeof campViewSchema>;
export type PastRun = z.infer<typeof pastRunSchema>;
export type HistoryPage = z.infer<typeof historyPageSchema>;
