export interface Figure {
  work: string;
  unit: string;
  value: number;
  /** In the same unit, and measured in the same run. */
  baseline?: number;
  /** The most that `value / baseline` should be. A time alone says too much about the machine to have an aim. */
  aim?: number;
}

export function misses({ value, baseline, aim }: Figure) {
  // Written so that a ratio that is not a number misses.
  return aim !== undefined && !(value / (baseline ?? NaN) <= aim);
}

export const TABLE_HEAD =
  '| Work | Measured | Baseline | Ratio | Aim | Verdict | Stolen |\n|---|---|---|---|---|---|---|';

export function tableRow(figure: Figure, stolenShare?: number) {
  const { work, unit, value, baseline, aim } = figure;
  const amount = (number: number) => `${Number(number.toPrecision(3))} ${unit}`;
  const comparison =
    baseline === undefined ? ['', ''] : [amount(baseline), `${(value / baseline).toFixed(2)}x`];
  const verdict = aim === undefined ? ['', ''] : [`${aim}x`, misses(figure) ? '**missed**' : 'holds'];
  const stolen = stolenShare === undefined ? '' : `${Math.round(stolenShare * 100)}%`;
  return `| ${[work, amount(value), ...comparison, ...verdict, stolen].join(' | ')} |`;
}
