import { z } from 'zod';
import { CAMP_PARTS, LAST_ANSWERS } from '../../../src-shared/vocabulary';
import { type ContentRegistry, TOTALS } from '../content';
import type { Immutable } from '../foundation';
import { wildsMemorySchema } from '../places/wilds';

const count = z.int().min(0);

/** `name` is what the item was called when it was stashed, to be shown while its pack is away. */
export const stashedItemSchema = z.strictObject({ id: z.string(), name: z.string() });

const stackSchema = stashedItemSchema.extend({ count: z.int().min(1) });

const tradeSchema = z.strictObject({
  /** Names the stream that the present stock is drawn from. */
  restocks: count,
  bought: z.array(z.string()),
  sold: z.array(z.strictObject({ id: z.string(), price: count })),
});

const beastRecordSchema = z.strictObject({ id: z.string(), met: count, killed: count, diedTo: count });

const dungeonRecordSchema = z.strictObject({
  id: z.string(),
  runs: count,
  victories: count,
  /** The deepest floor that was left alive, or 0. */
  deepestExit: count,
  bestScore: z.int(),
  /** The greatest depth of any win. Left out, 0. */
  depthWon: count.optional(),
});

/** What was lost in the last death in the dungeon that has this id. */
const shadeRecordSchema = z.strictObject({
  id: z.string(),
  floor: z.int().min(1),
  heroId: z.string(),
  gold: count,
  items: z.array(stashedItemSchema),
});

const contractCountSchema = z.strictObject({ id: z.string(), count });

const storySchema = z.strictObject({
  /** The lines that have been heard, the latest last. */
  heard: z.array(z.string()),
  /** The line that the last run called for. */
  saying: z.string().optional(),
  /** The campaigns whose ending has been seen, each with the answer to its last call if it has one. */
  endings: z.array(z.strictObject({ id: z.string(), answer: z.enum(LAST_ANSWERS).optional() })),
});

/** All that outlasts a run. Every id is the full id of a pack's entry, and is kept while the pack is away. */
export const profileSchema = z.strictObject({
  /** Seeds the merchant's stock and the land of the Wilds. */
  seed: z.string(),
  gold: count,
  /** It has no limit, and holds what is packed too, until the run begins. */
  stash: z.array(stackSchema),
  loadout: z.array(z.string()),
  /** Left out, the usual hero. */
  heroId: z.string().optional(),
  trade: tradeSchema,
  bestiary: z.array(beastRecordSchema),
  /** The skills and the trinkets that have a page in the bestiary. */
  seen: z.array(z.string()).optional(),
  dungeons: z.array(dungeonRecordSchema),
  /** Left out, none. */
  shades: z.array(shadeRecordSchema).optional(),
  /** Every kind of item that was ever carried out. */
  recovered: z.array(z.string()),
  achievements: z.array(z.strictObject({ id: z.string(), earnedAt: z.number() })),
  totals: z.record(z.enum(TOTALS).exclude(['liesCaught']), count),
  /** Left out, none. */
  liesCaught: count.optional(),
  wilds: z.array(z.strictObject({ id: z.string(), memory: wildsMemorySchema })),
  /** Each of these five is left out until it has something to hold. */
  works: z.array(z.string()).optional(),
  /** The chosen favours, and the items chosen to be saved from a death: the latest choice first. */
  favours: z.array(z.string()).optional(),
  keepsakes: z.array(z.string()).optional(),
  /** `draws` names the stream that the next contract is drawn from. */
  contracts: z.strictObject({ standing: z.array(z.string()), draws: count }).optional(),
  contractsDone: z.array(contractCountSchema).optional(),
  hintsSeen: z.array(z.string()),
  /** The parts of the camp that the last run opened. Left out, none. */
  lastOpened: z.array(z.enum(CAMP_PARTS)).optional(),
  /** Left out, nothing has been told yet. */
  story: storySchema.optional(),
});

export type StashedItem = Immutable<z.infer<typeof stashedItemSchema>>;
export type Stack = Immutable<z.infer<typeof stackSchema>>;
export type BeastRecord = Immutable<z.infer<typeof beastRecordSchema>>;
export type DungeonRecord = Immutable<z.infer<typeof dungeonRecordSchema>>;
export type ContractCount = Immutable<z.infer<typeof contractCountSchema>>;
export type ShadeRecord = Immutable<z.infer<typeof shadeRecordSchema>>;
export type Story = Immutable<z.infer<typeof storySchema>>;
export type Profile = Immutable<z.infer<typeof profileSchema>>;

export function newProfile(seed: string, content: ContentRegistry): Profile {
  return {
    seed,
    gold: content.tuning.camp.startingGold,
    stash: [],
    loadout: [],
    trade: { restocks: 0, bought: [], sold: [] },
    bestiary: [],
    dungeons: [],
    recovered: [],
    achievements: [],
    totals: { runs: 0, extractions: 0, victories: 0, deaths: 0, kills: 0, goldBanked: 0 },
    wilds: [],
    hintsSeen: [],
  };
}

export function storyOf({ story }: Profile): Story {
  return story ?? { heard: [], endings: [] };
}

export function withHintSeen(profile: Profile, hintId: string): Profile {
  return profile.hintsSeen.includes(hintId)
    ? profile
    : { ...profile, hintsSeen: [...profile.hintsSeen, hintId] };
}
