// Prints the balance table, and fails if a row is missed: npm run balance -- [RUNS [FIRST_SEED [WORDS]]]
// With WORDS, only the rows whose measure holds them.
import { simulate, simulateCampaign } from '../../src-main/analysis/simulation';
import { shippedContent } from '../support/content';
import { startSimulationWorker } from '../support/simulation';
import { BALANCE_TABLE, measuring, type Row } from './table';

const [runs = '2000', seed = '1', words = ''] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(runs)) {
  console.error('Usage: npm run balance -- [RUNS [FIRST_SEED [WORDS]]]');
  process.exit(2);
}

function targetOf({ least, most, unit }: Row) {
  if (most === undefined) return `${least}${unit} or more`;
  if (least !== undefined) return `${least} to ${most}${unit}`;
  return most === 0 ? '0' : `${most}${unit} or less`;
}

const registry = shippedContent();
const setting = { registry, startWorker: startSimulationWorker };
const measure = measuring(
  registry,
  (plan) => simulate({ seed, ...plan }, setting),
  (profiles) => simulateCampaign({ runs: profiles, seed }, setting),
);

console.log(
  `${runs} runs each, from seed ${seed}\n\n| Measure | Target | Measured | Verdict |\n|---|---|---|---|`,
);
for (const row of BALANCE_TABLE.filter(({ measure }) => measure.includes(words))) {
  const figure = await measure(row, Number(runs));
  const holds = figure >= (row.least ?? -Infinity) && figure <= (row.most ?? Infinity);
  const measured = `${Number(figure.toFixed(row.unit === '×' ? 2 : 1))}${row.unit}`;
  console.log(`| ${row.measure} | ${targetOf(row)} | ${measured} | ${holds ? 'holds' : '**missed**'} |`);
  if (!holds) process.exitCode = 1;
}
