import { availableParallelism, cpus, loadavg } from 'node:os';
import path from 'node:path';
import { misses, TABLE_HEAD, tableRow, type Figure } from './figure';
import { watchStolenTime } from './stolen-time';

const modules = import.meta.glob<() => Promise<Figure[]>>('./rows/*.ts', { eager: true, import: 'measure' });
const rows = new Map(Object.entries(modules).map(([file, measure]) => [path.basename(file, '.ts'), measure]));

const asked = process.argv.slice(2);
if (asked.some((name) => !rows.has(name))) {
  console.error(`Usage: npm run bench -- [${[...rows.keys()].join('|')}]...`);
  process.exit(2);
}

const machine = `${cpus()[0].model}, ${availableParallelism()} cores, ${process.platform}, Node ${process.version}`;
console.log(`${machine}, load ${loadavg()[0].toFixed(1)}\n\n${TABLE_HEAD}`);
for (const [name, measure] of rows) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const stolenShare = watchStolenTime();
  for (const figure of await measure()) {
    console.log(tableRow(figure, stolenShare()));
    if (misses(figure)) process.exitCode = 1;
  }
}
