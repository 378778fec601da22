import type { Rank, Rarity } from '../../../src-shared/vocabulary';
import { type ContentRegistry, floorCountOf } from '../../core/content';
import { compareIds } from '../../core/foundation';
import type { Trial } from './play-run';
import type { FloorReport, SimulationReport } from './report';
import type { Outcome, RunRecord } from './run-record';

const STUCK_SEEDS_LISTED = 5;

function total<Entry>(entries: readonly Entry[], figureOf: (entry: Entry) => number | boolean): number {
  return entries.reduce((sum, entry) => sum + Number(figureOf(entry)), 0);
}

/** To two decimal places. */
function mean<Entry>(entries: readonly Entry[], figureOf: (entry: Entry) => number): number {
  return entries.length === 0 ? 0 : Math.round((total(entries, figureOf) / entries.length) * 100) / 100;
}

function floorReport(floor: number, records: readonly RunRecord[], content: ContentRegistry): FloorReport {
  const reached = records.filter((record) => record.floor >= floor);
  const ended = reached.filter((record) => record.floor === floor);
  const arrivals = reached.flatMap((record) => record.arrivals[floor - 1] ?? []);
  return {
    floor,
    reached: reached.length,
    died: total(ended, ({ outcome }) => outcome === 'died'),
    left: total(ended, ({ outcome }) => outcome === 'won' || outcome === 'extracted'),
    meanDread: mean(arrivals, ({ dread }) => dread),
    meanHealth: mean(arrivals, ({ health }) => health),
    meanGold: mean(arrivals, ({ gold }) => gold),
    grewUneasy: total(reached, ({ peakDread }) => peakDread >= content.tuning.dread.tierStarts.uneasy),
    metWatcher: total(reached, ({ fights }) => fights.some(({ rank }) => rank === 'watcher')),
    metLieAtFork: total(reached, ({ metLieAtFork }) => metLieAtFork),
    metLie: total(reached, ({ lies }) => lies.met > 0),
    metThreeLies: total(reached, ({ lies }) => lies.met >= 3),
  };
}

function killersOf(records: readonly RunRecord[]): SimulationReport['killers'] {
  const killers = new Map<string, SimulationReport['killers'][number]>();
  for (const { killer } of records) {
    if (killer) killers.set(killer.id, { ...killer, deaths: (killers.get(killer.id)?.deaths ?? 0) + 1 });
  }
  return [...killers.values()].sort((a, b) => b.deaths - a.deaths || compareIds(a.id, b.id));
}

function fightsOf(records: readonly RunRecord[]): SimulationReport['fights'] {
  const fights = records.flatMap((record) => record.fights);
  function against(wanted: Rank): SimulationReport['fights'][Rank] {
    const turns = Uint32Array.from(
      fights.filter(({ rank }) => rank === wanted).map((fight) => fight.turns),
    ).sort();
    return { count: turns.length, medianTurns: turns[Math.floor(turns.length / 2)] ?? 0 };
  }
  return {
    basic: against('basic'),
    elite: against('elite'),
    boss: against('boss'),
    watcher: against('watcher'),
  };
}

function skillsOf(records: readonly RunRecord[]): SimulationReport['skills'] {
  const turns = total(records, (record) => record.turns);
  const ids = new Set(records.flatMap(({ skillUses }) => Object.keys(skillUses)));
  const shares = [...ids].map(
    (id) => [id, total(records, ({ skillUses }) => skillUses[id] ?? 0) / turns] as const,
  );
  return Object.fromEntries(shares.sort(([a, more], [b, less]) => less - more || compareIds(a, b)));
}

function lootOf(records: readonly RunRecord[]): SimulationReport['loot'] {
  const rarities = records.flatMap(({ banked }) => banked.rarities);
  const count = (wanted: Rarity): number => total(rarities, (rarity) => rarity === wanted);
  return {
    meanGold: mean(records, ({ banked }) => banked.gold),
    meanItemValue: mean(records, ({ banked }) => banked.itemValue),
    itemsByRarity: {
      common: count('common'),
      uncommon: count('uncommon'),
      rare: count('rare'),
      legendary: count('legendary'),
    },
  };
}

/** `records` are in the order of their seeds. */
export function summarise(
  trial: Trial,
  records: readonly RunRecord[],
  content: ContentRegistry,
): SimulationReport {
  const ending = (wanted: Outcome): RunRecord[] => records.filter(({ outcome }) => outcome === wanted);
  const dungeon = content.find('dungeon', trial.dungeonId);
  const floorCount = dungeon
    ? floorCountOf(dungeon)
    : records.reduce((most, { floor }) => Math.max(most, floor), 1);
  return {
    dungeonId: trial.dungeonId,
    heroId: trial.heroId ?? content.tuning.defaults.hero,
    depth: trial.depth ?? 0,
    bot: trial.bot,
    leaveAt: trial.leaveAt ?? null,
    seed: records[0]?.seed ?? '',
    runs: records.length,
    won: ending('won').length,
    extracted: ending('extracted').length,
    died: ending('died').length,
    stuck: ending('stuck').length,
    meanBanked: mean(records, ({ banked }) => banked.gold + banked.itemValue),
    meanCommands: mean(records, ({ commands }) => commands),
    floors: Array.from({ length: floorCount }, (_, index) => floorReport(index + 1, records, content)),
    killers: killersOf(records),
    fights: fightsOf(records),
    skills: skillsOf(records),
    lies: {
      met: total(records, ({ lies }) => lies.met),
      caught: total(records, ({ lies }) => lies.caught),
      wrongCalls: total(records, ({ lies }) => lies.wrongCalls),
    },
    loot: lootOf(records),
    stuckSeeds: ending('stuck')
      .slice(0, STUCK_SEEDS_LISTED)
      .map(({ seed }) => seed),
  };
}
