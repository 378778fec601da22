export interface Figure {
  work: string;
  unit: string;
  value: number;
  /** In the same unit, and measured in the same run. */
  baseline?: number;
  /** The most that `value / baseline` may be, or without a baseline `value` itself. */
  limit: number;
}

export function holds({ value, baseline = 1, limit }: Figure) {
  return value / baseline <= limit;
}

export const TABLE_HEAD =
  '| Work | Measured | Baseline | Ratio | Target | Verdict | Stolen |\n|---|---|---|---|---|---|---|';

export function tableRow(figure: Figure, stolenShare?: number) {
  const { work, unit, value, baseline, limit } = figure;
  const amount = (number: number) => `${Number(number.toPrecision(3))} ${unit}`;
  const comparison =
    baseline === undefined
      ? ['', '', amount(limit)]
      : [amount(baseline), `${(value / baseline).toFixed(2)}x`, `${limit}x`];
  const verdict = holds(figure) ? 'holds' : '**missed**';
  const stolen = stolenShare === undefined ? '' : `${Math.round(stolenShare * 100)}%`;
  return `| ${[work, amount(value), ...comparison, verdict, stolen].join(' | ')} |`;
}
