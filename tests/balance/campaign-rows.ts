import { bestLoadout } from './loadouts';
import type { Row } from './table';

const OSSUARY = 'base:ossuary';

function bestLoadoutWins(depth: number, target: Pick<Row, 'least' | 'most'>): Row {
  return {
    measure: `The best loadout that a search finds wins the Ossuary at depth ${depth}`,
    unit: '%',
    ...target,
    figure: async (play, content, { runs }) => {
      const place = { dungeonId: OSSUARY, depth };
      const { won } = await play({ ...place, itemIds: await bestLoadout(place, play, content, runs) });
      return (100 * won) / runs;
    },
  };
}

const earlyAgainstDeep: Row['figure'] = async (play) => {
  async function bestPay(floors: readonly (number | undefined)[]) {
    const pay = [];
    for (const leaveAt of floors) {
      const { meanBanked, meanCommands } = await play({ dungeonId: OSSUARY, leaveAt });
      pay.push(meanBanked / meanCommands);
    }
    return Math.max(...pay);
  }
  return (100 * (await bestPay([1, 2]))) / (await bestPay([3, 4, undefined]));
};

/** What keeps gear a wager, and gold worth wanting. */
export const CAMPAIGN_ROWS: readonly Row[] = [
  bestLoadoutWins(0, { most: 70 }),
  bestLoadoutWins(10, { least: 5, most: 30 }),
  {
    measure:
      'Value banked per command by leaving the Ossuary at floor 1 or 2, as a share of that by going deep',
    unit: '%',
    most: 50,
    figure: earlyAgainstDeep,
  },
  {
    measure: 'Median runs from a new profile to the ending',
    unit: '',
    least: 25,
    most: 60,
    figure: async (_play, _content, { campaigns }) => (await campaigns()).medianRuns ?? Infinity,
  },
  {
    measure: 'Gold that the works cost, over the median that is banked by the ending',
    unit: '×',
    least: 1.01,
    figure: async (_play, _content, { campaigns }) => {
      const { worksCost, medianBanked } = await campaigns();
      return worksCost / (medianBanked ?? Infinity);
    },
  },
  {
    measure: 'New profiles that do not reach the ending',
    unit: '',
    most: 0,
    figure: async (_play, _content, { campaigns }) => {
      const { profiles, finished } = await campaigns();
      return profiles - finished;
    },
  },
];
