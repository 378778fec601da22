import { BOT_NAMES, type BotName } from '../../src-main/analysis/bots';
import type { CampaignReport } from '../../src-main/analysis/campaign';
import type { SimulationPlan, SimulationReport } from '../../src-main/analysis/simulation';
import type { ContentRegistry } from '../../src-main/core/content';
import { CAMPAIGN_ROWS } from './campaign-rows';

/** Left out, `runs` is the row's own. */
export type Measure = (plan: Omit<SimulationPlan, 'runs'> & { runs?: number }) => Promise<SimulationReport>;

interface Sample {
  readonly runs: number;
  readonly campaigns: () => Promise<CampaignReport>;
}

/** A profile is some forty runs, so this many of a row's runs buy one. */
const RUNS_PER_PROFILE = 40;

export interface Row {
  readonly measure: string;
  readonly unit: '%' | ' points' | ' turns' | '×' | '';
  readonly least?: number;
  readonly most?: number;
  /** How many runs the test suite gives it. Left out, a small sample could not fail it, or would cost too long. */
  readonly guardRuns?: number;
  readonly figure: (play: Measure, content: ContentRegistry, sample: Sample) => Promise<number>;
}

const OSSUARY = 'base:ossuary';
const HALLS = 'base:silvered_halls';
const OTHER_DUNGEONS = {
  'the Silvered Halls': HALLS,
  'the Drowned Wheel': 'base:drowned_wheel',
  'the King’s Barrow': 'base:kings_barrow',
};
const DUNGEONS = { 'the Ossuary': OSSUARY, ...OTHER_DUNGEONS };
/** Every row that names no hero is the Delver's. */
const OTHER_HEROES = {
  'The Penitent': 'base:penitent',
  'The Augur': 'base:augur',
  'The Poacher': 'base:poacher',
};

export const GUARD_RUNS = 20;

const share = (part: number, whole: number) => (100 * part) / whole;
const wins = ({ won, runs }: SimulationReport) => share(won, runs);

function survival(leaveAt: number, least: number, most?: number): Row {
  return {
    measure: `careful leaves the Ossuary alive at floor ${leaveAt}`,
    unit: '%',
    least,
    most,
    figure: async (play) => {
      const { extracted, runs } = await play({ dungeonId: OSSUARY, leaveAt });
      return share(extracted, runs);
    },
  };
}

function onReaching(
  dungeonId: string,
  floor: number | 'last',
  count: 'grewUneasy' | 'metWatcher' | 'metLieAtFork' | 'metLie' | 'metThreeLies',
): Row['figure'] {
  return async (play) => {
    const report = (await play({ dungeonId })).floors.at(floor === 'last' ? -1 : floor - 1)!;
    return share(report[count], report.reached);
  };
}

function curve(name: string, dungeonId: string, guardRuns?: number): Row[] {
  const median =
    (rank: 'basic' | 'boss'): Row['figure'] =>
    async (play) =>
      (await play({ dungeonId })).fights[rank].medianTurns;
  return [
    {
      measure: `careful wins ${name}`,
      unit: '%',
      least: 15,
      most: 40,
      figure: async (play) => wins(await play({ dungeonId })),
    },
    {
      measure: `Median basic fight in ${name}`,
      unit: ' turns',
      least: 3,
      most: 6,
      guardRuns,
      figure: median('basic'),
    },
    {
      measure: `Median boss fight in ${name}`,
      unit: ' turns',
      least: 8,
      most: 15,
      figure: median('boss'),
    },
  ];
}

function leadInTheHalls(bot: BotName, least: number): Row {
  return {
    measure: `careful’s lead over ${bot} in the Silvered Halls`,
    unit: ' points',
    least,
    figure: async (play) =>
      wins(await play({ dungeonId: HALLS })) - wins(await play({ dungeonId: HALLS, bot })),
  };
}

function winsAgainstCareful(bot: BotName, most: number): Row {
  return {
    measure: `${bot}’s wins in the Ossuary, as a share of careful’s`,
    unit: '%',
    most,
    figure: async (play) =>
      share((await play({ dungeonId: OSSUARY, bot })).won, (await play({ dungeonId: OSSUARY })).won),
  };
}

function heroWins(name: string, heroId: string): Row[] {
  return Object.entries(DUNGEONS).map(([place, dungeonId]) => ({
    measure: `${name} wins ${place}`,
    unit: '%',
    least: 15,
    most: 40,
    figure: async (play) => wins(await play({ dungeonId, heroId })),
  }));
}

function favouriteSkill(name: string, heroId?: string): Row {
  return {
    measure: `${name}’s most used skill in the Ossuary, as a share of turns`,
    unit: '%',
    most: 40,
    figure: async (play) =>
      100 * Math.max(...Object.values((await play({ dungeonId: OSSUARY, heroId })).skills)),
  };
}

async function bankedSpread(play: Measure) {
  const banked = [];
  for (const leaveAt of [3, 4, undefined])
    banked.push((await play({ dungeonId: OSSUARY, leaveAt })).meanBanked);
  return Math.max(...banked) / Math.min(...banked);
}

async function runsStuck(play: Measure, content: ContentRegistry) {
  let stuck = 0;
  for (const { id: dungeonId } of content.all('dungeon')) {
    for (const bot of BOT_NAMES) stuck += (await play({ dungeonId, bot })).stuck;
  }
  return stuck;
}

/** The game's balance targets. Each figure is for the starting kit, unless it names a loadout or a profile. */
export const BALANCE_TABLE: readonly Row[] = [
  survival(2, 90),
  survival(3, 75, 92),
  survival(4, 50, 75),
  ...curve('the Ossuary', OSSUARY, GUARD_RUNS),
  {
    measure: 'reckless wins the Ossuary',
    unit: '%',
    most: 5,
    guardRuns: GUARD_RUNS,
    figure: async (play) => wins(await play({ dungeonId: OSSUARY, bot: 'reckless' })),
  },
  winsAgainstCareful('greedy', 50),
  winsAgainstCareful('rote', 33),
  {
    measure: 'Value banked per attempt at floor 3, floor 4 or past the boss: most over least',
    unit: '×',
    most: 2,
    figure: bankedSpread,
  },
  {
    measure: 'Ossuary runs that reach floor 4 and pass Dread 50',
    unit: '%',
    least: 60,
    guardRuns: GUARD_RUNS,
    figure: onReaching(OSSUARY, 4, 'grewUneasy'),
  },
  {
    measure: 'Ossuary runs that reach floor 5 and meet the Watcher',
    unit: '%',
    least: 5,
    most: 30,
    figure: onReaching(OSSUARY, 5, 'metWatcher'),
  },
  {
    measure: 'Silvered Halls runs that reach floor 5 and meet a lie at a fork',
    unit: '%',
    least: 90,
    figure: onReaching(HALLS, 5, 'metLieAtFork'),
  },
  leadInTheHalls('blind', 8),
  leadInTheHalls('trusting', 10),
  leadInTheHalls('paranoid', 0.1),
  {
    measure: 'Ossuary runs that reach the last floor and meet a lie',
    unit: '%',
    least: 80,
    figure: onReaching(OSSUARY, 'last', 'metLie'),
  },
  ...Object.entries(OTHER_DUNGEONS).map(([name, dungeonId]): Row => ({
    measure: `Runs that reach the last floor of ${name} and meet three lies`,
    unit: '%',
    least: 80,
    figure: onReaching(dungeonId, 'last', 'metThreeLies'),
  })),
  ...Object.entries(OTHER_DUNGEONS).flatMap(([name, dungeonId]) => curve(name, dungeonId)),
  ...Object.entries(OTHER_HEROES).flatMap(([name, heroId]) => heroWins(name, heroId)),
  favouriteSkill('The Delver'),
  ...Object.entries(OTHER_HEROES).map(([name, heroId]) => favouriteSkill(name, heroId)),
  {
    measure: 'Runs stuck, over every bot and every shipped dungeon',
    unit: '',
    most: 0,
    guardRuns: 1,
    figure: runsStuck,
  },
  ...CAMPAIGN_ROWS,
];

/** Returns what measures a row. Many rows read the same simulation, which is played once. */
export function measuring(
  content: ContentRegistry,
  play: (plan: SimulationPlan) => Promise<SimulationReport>,
  playCampaigns: (profiles: number) => Promise<CampaignReport>,
) {
  const reports = new Map<string, SimulationReport>();
  let campaigns: Promise<CampaignReport> | undefined;
  return (row: Row, runs: number) =>
    row.figure(
      async (plan) => {
        const { bot = 'careful', ...rest } = plan;
        const key = JSON.stringify([rest, bot, runs]);
        const report = reports.get(key) ?? (await play({ runs, ...plan }));
        reports.set(key, report);
        return report;
      },
      content,
      { runs, campaigns: () => (campaigns ??= playCampaigns(Math.ceil(runs / RUNS_PER_PROFILE))) },
    );
}
