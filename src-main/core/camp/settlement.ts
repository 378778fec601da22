import { z } from 'zod';
import type { ContentRegistry } from '../content/registry';
import { addCapped, type Immutable } from '../foundation';
import { type Hero, possessions } from '../items';
import { achievementsEarned } from './achievements';
import { knowledgeOf, mergeBeastRecords } from './bestiary';
import { enter, entryOf } from './ledger';
import { restock } from './merchant';
import type { Profile } from './profile';
import { type Installed, reconcile } from './reconcile';
import { type FinishedRun, isSurvival, recordOf, type RunRecord } from './run-record';
import { deposit } from './stash';
import { destinations, isOpen, mergeDungeonRecords } from './unlocks';

/** What a run changed in camp, as ids. */
export const newsSchema = z.strictObject({
  opened: z.array(z.string()),
  achievements: z.array(z.string()),
  /** The monsters whose page in the bestiary is new or has grown. */
  learned: z.array(z.string()),
  bestScore: z.boolean(),
});

export type News = Immutable<z.infer<typeof newsSchema>>;

export interface Settlement {
  readonly profile: Profile;
  readonly record: RunRecord;
  readonly news: News;
}

const NO_NEWS: News = { opened: [], achievements: [], learned: [], bestScore: false };

/** Puts the hero's gold and possessions in camp. `nameOf` gives what a stack is called while its pack is away. */
export function bank(profile: Profile, hero: Hero, nameOf: (itemId: string) => string): Profile {
  const itemIds = possessions(hero).map(({ templateId }) => templateId);
  const stocked = itemIds.reduce((camp, id) => deposit(camp, { id, name: nameOf(id) }), profile);
  return { ...stocked, gold: addCapped(profile.gold, hero.gold) };
}

function comeHome(profile: Profile, { run: { hero }, setup, content }: FinishedRun): Profile {
  const carried = possessions(hero);
  const found = [...carried, ...hero.keys.filter(({ kit }) => !kit)].map(({ templateId }) => templateId);
  const broughtBack = carried.filter((item) => setup.loadout.some(({ id }) => id === item.id));
  return {
    ...bank(profile, hero, (id) => content.get('item', id).name),
    recovered: [...profile.recovered, ...found],
    // Only what the player chose to risk is packed again.
    loadout: broughtBack.map(({ templateId }) => templateId),
  };
}

function studyMonsters(profile: Profile, { run: { tally }, ending }: FinishedRun): Profile {
  const records = Object.entries(tally.met).map(([id, met]) => ({
    id,
    met,
    killed: tally.killed[id] ?? 0,
    diedTo: ending.outcome === 'died' && ending.killerId === id ? 1 : 0,
  }));
  return {
    ...profile,
    bestiary: records.reduce((kept, each) => enter(kept, each, mergeBeastRecords), profile.bestiary),
  };
}

function rememberLand(profile: Profile, { run, ending: { lastPlace } }: FinishedRun): Profile {
  if (!('memory' in lastPlace)) return profile;
  const land = { id: run.dungeonId, memory: lastPlace.memory };
  return { ...profile, wilds: enter(profile.wilds, land, () => land) };
}

function countRun(profile: Profile, record: RunRecord): Profile {
  const { totals } = profile;
  const survivals = isSurvival(record.outcome) ? 1 : 0;
  const victories = record.outcome === 'won' ? 1 : 0;
  const visit = {
    id: record.dungeonId,
    runs: 1,
    victories,
    deepestExit: survivals * record.floor,
    bestScore: record.score,
  };
  return {
    ...profile,
    dungeons: enter(profile.dungeons, visit, mergeDungeonRecords),
    totals: {
      runs: totals.runs + 1,
      extractions: totals.extractions + survivals,
      victories: totals.victories + victories,
      deaths: totals.deaths + 1 - survivals,
      kills: totals.kills + record.kills,
      goldBanked: addCapped(totals.goldBanked, survivals * record.gold),
    },
  };
}

function newsOf(before: Profile, after: Profile, record: RunRecord, content: ContentRegistry): News {
  const opened = destinations(content).filter((place) => isOpen(place, after) && !isOpen(place, before));
  const learned = after.bestiary.filter((beast) => {
    const earlier = entryOf(before.bestiary, beast.id);
    return !earlier || knowledgeOf(earlier, content) !== knowledgeOf(beast, content);
  });
  return {
    opened: opened.map(({ id }) => id),
    achievements: achievementsEarned(after, record, content),
    learned: learned.map(({ id }) => id),
    bestScore: record.score > (entryOf(before.dungeons, record.dungeonId)?.bestScore ?? Infinity),
  };
}

/** The Wilds can be left at once and for nothing. A safe return that met and found nothing is not a run. */
function isStroll({ run }: FinishedRun, record: RunRecord): boolean {
  const { inWilds, outcome, gold, itemsCarried, itemsBrought } = record;
  const foundNothing = gold === 0 && itemsCarried <= itemsBrought && run.hero.keys.length === 0;
  return inWilds && isSurvival(outcome) && foundNothing && Object.keys(run.tally.met).length === 0;
}

/** What a finished run does to the profile. Practice does nothing to it. */
export function settleRun(before: Profile, finished: FinishedRun, installed: Installed): Settlement {
  const record = recordOf(finished);
  if (record.practice) return { profile: before, record, news: NO_NEWS };

  const home = isSurvival(record.outcome) ? comeHome(before, finished) : before;
  const wiser = rememberLand(studyMonsters(home, finished), finished);
  if (isStroll(finished, record)) return { profile: reconcile(wiser, installed), record, news: NO_NEWS };

  const counted = countRun(wiser, record);
  // Giving up can be done at once and for nothing, so it buys no new stock.
  const stocked = record.outcome === 'abandoned' ? counted : restock(counted);
  // The run knows its entries by the ids that they had when it began.
  const after = reconcile(stocked, installed);
  const news = newsOf(
    before,
    after,
    { ...record, dungeonId: installed.currentId(record.dungeonId) },
    installed.registry,
  );
  const earned = news.achievements.map((id) => ({ id, earnedAt: record.endedAt }));
  return { profile: { ...after, achievements: [...after.achievements, ...earned] }, record, news };
}
