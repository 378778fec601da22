import type { Chart } from '../../../src-shared/channels/studio';
import type { Tone } from '../../../src-shared/views/parts';
import type { FloorReport, SimulationReport } from '../../analysis/simulation';
import { MAX_DREAD, RANKS, RARITIES } from '../../core/foundation';
import { capitalised, counted, percent } from '../../presentation/wording';

type Point = Chart['points'][number];

const KILLERS_SHOWN = 6;
const OUTCOME_TONES = { won: 'treasure', extracted: 'shelter', died: 'danger', stuck: 'dread' } as const;
const RARITY_TONES = {
  common: 'plain',
  uncommon: 'shelter',
  rare: 'mystery',
  legendary: 'treasure',
} as const;

function chartOf(title: string, form: Chart['form'], points: Point[], max?: number): Chart {
  return { title, form, points, max: max ?? Math.max(0, ...points.map(({ value }) => value)) };
}

export function chartsOf(report: SimulationReport): Chart[] {
  const { runs, floors, killers, fights, loot } = report;
  const share = (label: string, count: number, tone: Tone): Point => ({
    label,
    value: count,
    text: percent(count / runs),
    tone,
  });
  const onArrival = (read: (floor: FloorReport) => number, tone: Tone): Point[] =>
    floors
      .filter(({ reached }) => reached > 0)
      .map((floor) => ({
        label: String(floor.floor),
        value: read(floor),
        text: read(floor).toFixed(0),
        tone,
      }));

  const outcomes = (['won', 'extracted', 'died', 'stuck'] as const).map((outcome) =>
    share(capitalised(outcome), report[outcome], OUTCOME_TONES[outcome]),
  );
  const deadliest = killers.slice(0, KILLERS_SHOWN).map(({ name, deaths }) => share(name, deaths, 'danger'));
  const turns = RANKS.filter((rank) => fights[rank].count > 0).map((rank): Point => ({
    label: capitalised(rank),
    value: fights[rank].medianTurns,
    text: counted(fights[rank].medianTurns, 'turn'),
    tone: 'mystery',
  }));
  const items = RARITIES.map((rarity): Point => {
    const value = loot.itemsByRarity[rarity] / runs;
    return { label: capitalised(rarity), value, text: value.toFixed(2), tone: RARITY_TONES[rarity] };
  });

  return [
    chartOf('How runs end', 'rows', outcomes, runs),
    chartOf(
      'Deaths by floor',
      'columns',
      floors.map(({ floor, died }) => share(String(floor), died, 'danger')),
    ),
    chartOf('What kills', 'rows', deadliest),
    chartOf(
      'Dread on arrival',
      'curve',
      onArrival(({ meanDread }) => meanDread, 'dread'),
      MAX_DREAD,
    ),
    chartOf(
      'Health on arrival',
      'curve',
      onArrival(({ meanHealth }) => meanHealth, 'shelter'),
    ),
    chartOf(
      'Gold on arrival',
      'columns',
      onArrival(({ meanGold }) => meanGold, 'treasure'),
    ),
    chartOf('The median fight', 'rows', turns),
    chartOf('Items banked per run', 'rows', items),
  ];
}
