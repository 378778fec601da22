import { z } from 'zod';
import type { ContentRegistry, ContractTemplate } from '../content';
import { addCapped, type Immutable } from '../foundation';
import { carriedItems, possessions } from '../hero';
import { achievementsEarned } from './achievements';
import { knowledgeOf, mergeBeastRecords } from './bestiary';
import { goalsMet } from './campaign';
import { contractsMet, filledBoard, payContract } from './contracts';
import { openDepths } from './depths';
import { factsOf, type RunFacts } from './feats';
import { isEarned } from './heroes';
import { type Salvage, savedFromDeath } from './keepsakes';
import { enter, entryOf } from './ledger';
import { withLineAbout } from './lines';
import { restock } from './merchant';
import { withPartsOpened } from './opening';
import { peopleAtFire } from './people';
import type { Profile, StashedItem } from './profile';
import { type Installed, reconcile } from './reconcile';
import { asBrought, asStashed, type FinishedRun, isSurvival, recordOf, type RunRecord } from './run-record';
import { lossIn, settleShades } from './shades';
import { deposit } from './stash';
import { destinations, isOpen, mergeDungeonRecords } from './unlocks';

/** What a run changed in camp, as ids. */
export const newsSchema = z.strictObject({
  /** Places and heroes. */
  opened: z.array(z.string()),
  achievements: z.array(z.string()),
  /** The monsters whose page in the bestiary is new or has grown. */
  learned: z.array(z.string()),
  bestScore: z.boolean(),
  /** Each is left out where there is none. */
  contracts: z.array(z.string()).optional(),
  salvage: z.strictObject({ itemIds: z.array(z.string()), gold: z.int() }).optional(),
  /** The depth that a win has opened. */
  depth: z.int().optional(),
  /** The campaign's goals that were met, and the people who have come. Left out, none. */
  goals: z.array(z.string()).optional(),
  arrived: z.array(z.string()).optional(),
});

export type News = Immutable<z.infer<typeof newsSchema>>;

export interface Settlement {
  readonly profile: Profile;
  readonly record: RunRecord;
  readonly news: News;
}

const NO_NEWS: News = { opened: [], achievements: [], learned: [], bestScore: false };

function comeHome(profile: Profile, finished: FinishedRun): Profile {
  const { hero } = finished.run;
  const carried = possessions(hero);
  const found = [...carried, ...hero.keys.filter(({ kit }) => !kit)].map(({ templateId }) => templateId);
  return {
    ...carried.map((item) => asStashed(item, finished)).reduce(deposit, profile),
    gold: addCapped(profile.gold, hero.gold),
    recovered: [...new Set([...profile.recovered, ...found])],
    // Only what the player chose to risk is packed again.
    loadout: carried.flatMap((item) => asBrought(item, finished)?.id ?? []),
  };
}

/** What is saved is not packed again: the player has just seen what packing risks. */
function bringBack(profile: Profile, { items, gold }: Salvage, { setup, brought }: FinishedRun): Profile {
  const saved = brought.filter((_, index) => items.some(({ id }) => id === setup.loadout[index]?.id));
  return { ...saved.reduce(deposit, profile), gold: addCapped(profile.gold, gold) };
}

/** Pays those that were met, and draws others from all that can be attempted now. */
function settleContracts(
  before: Profile,
  after: Profile,
  met: readonly ContractTemplate[],
  installed: Installed,
): Profile {
  const { registry } = installed;
  const paid = met.reduce((profile, contract) => payContract(profile, contract, registry), after);
  const stood = { ...reconcile(paid, installed), contracts: filledBoard(before, registry) };
  const contracts = filledBoard(
    stood,
    registry,
    met.map(({ id }) => id),
  );
  return contracts.draws > 0 ? { ...paid, contracts } : paid;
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

function studyBuild(profile: Profile, { run, content }: FinishedRun): Profile {
  const { hero, tally } = run;
  const itemIds = [...(tally.found ?? []), ...carriedItems(hero).map(({ templateId }) => templateId)];
  const items = itemIds.map((id) => content.get('item', id));
  const seen = [
    ...content.get('hero', hero.templateId).skills,
    ...hero.blessings.flatMap((id) => content.get('blessing', id).skills),
    ...hero.learned,
    ...items.flatMap(({ id, type, skills }) => (type === 'trinket' ? [id, ...skills] : skills)),
  ];
  return { ...profile, seen: [...new Set([...(profile.seen ?? []), ...seen])] };
}

function rememberLand(profile: Profile, { run, ending: { lastPlace } }: FinishedRun): Profile {
  if (!('memory' in lastPlace)) return profile;
  const land = { id: run.dungeonId, memory: lastPlace.memory };
  return { ...profile, wilds: [...profile.wilds.filter(({ id }) => id !== land.id), land] };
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
    depthWon: victories * (record.depth ?? 0),
  };
  return {
    ...profile,
    dungeons: enter(profile.dungeons, visit, mergeDungeonRecords),
    liesCaught: (profile.liesCaught ?? 0) + (record.liesCaught ?? 0),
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

function countAndRestock(profile: Profile, record: RunRecord): Profile {
  const counted = countRun(profile, record);
  // Giving up can be done at once and for nothing, so it buys no new stock.
  return record.outcome === 'abandoned' ? counted : restock(counted);
}

function newsOf(
  before: Profile,
  after: Profile,
  record: RunRecord,
  facts: RunFacts,
  content: ContentRegistry,
): News {
  const opened = destinations(content).filter((place) => isOpen(place, after) && !isOpen(place, before));
  const earned = content
    .all('hero')
    .filter((hero) => isEarned(hero, after, content) && !isEarned(hero, before, content));
  const gained = (listOf: (profile: Profile, content: ContentRegistry) => { id: string }[]): string[] =>
    listOf(after, content).flatMap(({ id }) => (entryOf(listOf(before, content), id) ? [] : id));
  const learned = after.bestiary.filter((beast) => {
    if (content.find('monster', beast.id)?.inBestiary === false) return false;
    const earlier = entryOf(before.bestiary, beast.id);
    return !earlier || knowledgeOf(earlier, content) !== knowledgeOf(beast, content);
  });
  const depth = openDepths(after, facts.dungeonId, content)[
    openDepths(before, facts.dungeonId, content).length
  ];
  return {
    ...(depth && { depth }),
    opened: [...opened, ...earned].map(({ id }) => id),
    achievements: achievementsEarned(after, facts, content),
    goals: gained(goalsMet),
    arrived: gained(peopleAtFire),
    learned: learned.map(({ id }) => id),
    bestScore: record.score > (entryOf(before.dungeons, facts.dungeonId)?.bestScore ?? Infinity),
  };
}

function newsOfSalvage(salvage: Salvage | null): Pick<News, 'salvage'> {
  if (!salvage || salvage.items.length + salvage.gold === 0) return {};
  return { salvage: { itemIds: salvage.items.map(({ templateId }) => templateId), gold: salvage.gold } };
}

/** The Wilds can be left at once and for nothing. A safe return that met and found nothing is not a run. */
function isStroll({ run }: FinishedRun, record: RunRecord): boolean {
  const { inWilds, outcome, gold, itemsCarried, itemsBrought } = record;
  const foundNothing = gold === 0 && itemsCarried <= itemsBrought && run.hero.keys.length === 0;
  return inWilds && isSurvival(outcome) && foundNothing && Object.keys(run.tally.met).length === 0;
}

/** What a finished run does to the stored profile. Practice does nothing to it. */
export function settleRun(before: Profile, finished: FinishedRun, installed: Installed): Settlement {
  const record = recordOf(finished);
  if (record.practice) return { profile: before, record, news: NO_NEWS };

  const shown = reconcile(before, installed);
  const facts = factsOf(finished, installed.currentId);
  const met = contractsMet(shown, facts, installed.registry);
  const salvage = isSurvival(record.outcome) ? null : savedFromDeath(before, finished, installed);
  const home = salvage ? bringBack(before, salvage, finished) : comeHome(before, finished);
  const wiser = rememberLand(studyBuild(studyMonsters(home, finished), finished), finished);
  if (isStroll(finished, record) && met.length === 0) return { profile: wiser, record, news: NO_NEWS };

  const aftermath = { record, met: finished.setup.shade, loss: salvage && lossIn(finished, salvage) };
  const haunted = settleShades(wiser, aftermath, installed.currentId);
  const counted = settleContracts(shown, countAndRestock(haunted, record), met, installed);
  const after = withLineAbout(withPartsOpened(counted, shown, installed), finished, facts, installed);
  const news = {
    ...newsOf(shown, reconcile(after, installed), record, facts, installed.registry),
    ...(met.length > 0 && { contracts: met.map(({ id }) => id) }),
    ...newsOfSalvage(salvage),
  };
  const earned = news.achievements.map((id) => ({ id, earnedAt: record.endedAt }));
  return { profile: { ...after, achievements: [...after.achievements, ...earned] }, record, news };
}

/** For a run of which only its line in the history is left. That has the gold, but not what else was found. */
export function settleFromRecord(
  before: Profile,
  record: RunRecord,
  brought: readonly StashedItem[],
  { currentId }: Installed,
): Profile {
  if (record.practice) return before;
  const home = { ...brought.reduce(deposit, before), gold: addCapped(before.gold, record.gold) };
  const aftermath = { record, loss: { gold: record.gold, items: brought } };
  return countAndRestock(
    settleShades(isSurvival(record.outcome) ? home : before, aftermath, currentId),
    record,
  );
}
