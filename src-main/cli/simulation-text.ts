import { RANKS, RARITIES } from '../../src-shared/vocabulary';
import type { CampaignReport } from '../analysis/campaign';
import type { SimulationReport } from '../analysis/simulation';
import { capitalised } from '../presentation/wording';
import { counted } from './counted';
import { type Row, table } from './table';

const KILLERS_LISTED = 8;

export function describeSimulation(report: SimulationReport, dungeonName: string): string {
  const { runs, floors, killers, fights, lies, loot } = report;
  const share = (count: number): string => `${((count / runs) * 100).toFixed(1)}%`;
  const goal = report.leaveAt === null ? 'going to the end' : `leaving at floor ${report.leaveAt}`;
  const outcomes = (['won', 'extracted', 'died', 'stuck'] as const).map((outcome): Row => [
    capitalised(outcome),
    report[outcome],
    share(report[outcome]),
  ]);
  const floorRows = floors
    .filter(({ reached }) => reached > 0)
    .map(({ floor, reached, died, left, meanDread, meanHealth, meanGold }): Row => [
      floor,
      reached,
      died,
      left,
      ...[meanDread, meanHealth, meanGold].map(Math.round),
    ]);
  const fightRows = RANKS.filter((rank) => fights[rank].count > 0).map((rank): Row => [
    capitalised(rank),
    fights[rank].count,
    fights[rank].medianTurns,
  ]);
  const killerRows = killers
    .slice(0, KILLERS_LISTED)
    .map(({ name, deaths }): Row => [name, deaths, share(deaths)]);
  const skillRows = Object.entries(report.skills).map(([id, part]): Row => [
    id,
    `${(part * 100).toFixed(1)}%`,
  ]);
  const items = RARITIES.map((rarity) => `${loot.itemsByRarity[rarity]} ${rarity}`).join(', ');

  return [
    `${dungeonName}${report.depth > 0 ? `, depth ${report.depth}` : ''}: ${counted(runs, 'run')} by ${report.bot}, ${goal}, from seed ${report.seed}`,
    table(outcomes),
    `${table([['Floor', 'Reached', 'Died', 'Left', 'Dread', 'Health', 'Gold'], ...floorRows])}\nDread, health and gold are means on arrival.`,
    killerRows.length > 0 && table([['Killed by', 'Runs', 'Share'], ...killerRows]),
    fightRows.length > 0 && table([['Fights', 'Count', 'Median turns'], ...fightRows]),
    skillRows.length > 0 && table([['Skill', 'Turns'], ...skillRows]),
    `Lies in all: ${lies.met} met, ${lies.caught} caught. Wrong calls: ${lies.wrongCalls}`,
    `Banked per attempt: ${Math.round(loot.meanGold)} gold, and items worth ${Math.round(loot.meanItemValue)}\nItems banked in all: ${items}`,
    report.stuck > 0 && `Seeds that got stuck: ${report.stuckSeeds.join(', ')}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function describeCampaigns(report: CampaignReport): string {
  const { profiles, finished, givenUp, stuck, medianRuns, medianBanked, medianWorksBuilt } = report;
  const placeRows = report.places.map(({ name, runs, won, died }): Row => [name, runs, won, died]);
  return [
    `The campaign: ${counted(profiles, 'new profile')} by ${report.bot}, from seed ${report.seed}`,
    table([
      ['Finished', finished],
      ['Given up', givenUp],
      ['Stuck', stuck],
    ]),
    placeRows.length > 0 && table([['Place', 'Runs', 'Won', 'Died'], ...placeRows]),
    medianRuns !== null &&
      `Medians by the ending: ${counted(medianRuns, 'run')}, ${medianBanked ?? 0} gold banked, ${counted(medianWorksBuilt ?? 0, 'work')} built`,
    `All the works cost ${report.worksCost} gold`,
    stuck > 0 && `Seeds that got stuck: ${report.stuckSeeds.join(', ')}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
