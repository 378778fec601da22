import type { Chart } from '../../../src-shared/channels/studio';
import type { Tone } from '../../../src-shared/views/parts';
import { RANKS, RARITIES } from '../../../src-shared/vocabulary';
import { msg, packText, t } from '../../../src-shared/words';
import type { BotReport } from '../../analysis/arena';
import type { FloorReport, SimulationReport } from '../../analysis/simulation';
import type { ContentRegistry } from '../../core/content';
import { MAX_DREAD } from '../../core/foundation';
import { finePercent, turnsText } from '../../presentation/wording';

type Point = Chart['points'][number];

const KILLERS_SHOWN = 8;
const OUTCOME_TONES = { won: 'treasure', extracted: 'shelter', died: 'danger', stuck: 'dread' } as const;
const NAMES = {
  won: msg('Won'),
  extracted: msg('Extracted'),
  died: msg('Died'),
  stuck: msg('Stuck'),
  basic: msg('Basic'),
  elite: msg('Elite'),
  boss: msg('Boss'),
  watcher: msg('Watcher'),
  common: msg('Common'),
  uncommon: msg('Uncommon'),
  rare: msg('Rare'),
  legendary: msg('Legendary'),
};
const RARITY_TONES = {
  common: 'plain',
  uncommon: 'shelter',
  rare: 'mystery',
  legendary: 'treasure',
} as const;

function chartOf(title: string, form: Chart['form'], points: Point[], max?: number): Chart {
  return { title, form, points, max: max ?? Math.max(0, ...points.map(({ value }) => value)) };
}

function figure(label: string, value: number, tone: Tone, text = value.toFixed(0)): Point {
  return { label, value, text, tone };
}

function shareOf(runs: number): (label: string, count: number, tone: Tone) => Point {
  return (label, count, tone) => figure(label, count, tone, `${count} (${finePercent(count / runs)})`);
}

/** All that `dreadward simulate` prints. */
export function chartsOf(report: SimulationReport): Chart[] {
  return [...endingCharts(report), ...floorCharts(report), ...fightCharts(report), ...lootCharts(report)];
}

function endingCharts(report: SimulationReport): Chart[] {
  const { runs, killers } = report;
  const share = shareOf(runs);
  const outcomes = (['won', 'extracted', 'died', 'stuck'] as const).map((outcome) =>
    share(t(NAMES[outcome]), report[outcome], OUTCOME_TONES[outcome]),
  );
  const deadliest = killers
    .slice(0, KILLERS_SHOWN)
    .map(({ name, deaths }) => share(packText(name), deaths, 'danger'));
  return [chartOf(t('How runs end'), 'rows', outcomes, runs), chartOf(t('What kills'), 'rows', deadliest)];
}

function floorCharts({ runs, floors }: SimulationReport): Chart[] {
  const reached = floors.filter((floor) => floor.reached > 0);
  const along = (shown: readonly FloorReport[], field: keyof FloorReport, tone: Tone): Point[] =>
    shown.map((floor) => figure(String(floor.floor), floor[field], tone));
  return [
    chartOf(t('Runs that reach each floor'), 'columns', along(floors, 'reached', 'plain'), runs),
    chartOf(t('Deaths by floor'), 'columns', along(floors, 'died', 'danger')),
    chartOf(t('Left alive by floor'), 'columns', along(floors, 'left', 'shelter')),
    chartOf(t('Dread on arrival'), 'curve', along(reached, 'meanDread', 'dread'), MAX_DREAD),
    chartOf(t('Health on arrival'), 'curve', along(reached, 'meanHealth', 'shelter')),
    chartOf(t('Gold on arrival'), 'columns', along(reached, 'meanGold', 'treasure')),
  ];
}

function fightCharts({ fights }: SimulationReport): Chart[] {
  const ranks = RANKS.filter((rank) => fights[rank].count > 0);
  const counts = ranks.map((rank) => figure(t(NAMES[rank]), fights[rank].count, 'mystery'));
  const turns = ranks.map((rank) => {
    const { medianTurns } = fights[rank];
    return figure(t(NAMES[rank]), medianTurns, 'mystery', turnsText(medianTurns));
  });
  return [chartOf(t('Fights'), 'rows', counts), chartOf(t('The median fight'), 'rows', turns)];
}

function lootCharts({ runs, loot }: SimulationReport): Chart[] {
  const worth = [
    figure(t('Gold'), loot.meanGold, 'treasure'),
    figure(t('Items’ worth'), loot.meanItemValue, 'treasure'),
  ];
  const items = RARITIES.map((rarity) => {
    const count = loot.itemsByRarity[rarity];
    return figure(
      t(NAMES[rarity]),
      count,
      RARITY_TONES[rarity],
      t('{count} ({mean} a run)', { count, mean: (count / runs).toFixed(2) }),
    );
  });
  return [chartOf(t('Banked per attempt'), 'rows', worth), chartOf(t('Items banked'), 'rows', items)];
}

/** All that `dreadward fight` prints of a bot's fights. */
export function chartsOfFights(report: BotReport, maxHealth: number, content: ContentRegistry): Chart[] {
  const { runs, won, died, meanHealthLost, skills } = report;
  const share = shareOf(runs);
  const outcomes = [
    share(t('Won'), won, OUTCOME_TONES.won),
    share(t('Died'), died, OUTCOME_TONES.died),
    share(t('Fled'), runs - won - died, OUTCOME_TONES.extracted),
  ];
  const lost = figure(t(msg('Mean', 'average')), meanHealthLost, 'danger', meanHealthLost.toFixed(1));
  const uses = Object.entries(skills).map(([id, part]) =>
    figure(content.get('skill', id).name, part, 'mystery', finePercent(part)),
  );
  return [
    chartOf(t('How fights end'), 'rows', outcomes, runs),
    chartOf(t('Skills, by share of turns'), 'rows', uses, 1),
    chartOf(t('Health lost'), 'rows', [lost], maxHealth),
  ];
}
