import { existsSync, readFileSync } from 'node:fs';

const COUNTERS = '/proc/stat';
const COLUMNS = ['user', 'nice', 'system', 'idle', 'iowait', 'irq', 'softirq', 'steal'];

function readTicks() {
  const ticks = readFileSync(COUNTERS, 'utf8')
    .split(/\s+/, COLUMNS.length + 1)
    .slice(1)
    .map(Number);
  return { all: ticks.reduce((total, count) => total + count), stolen: ticks[COLUMNS.indexOf('steal')] };
}

/** Returns a way to ask what share of the cores' time a hypervisor has since given to others. Only Linux tells. */
export function watchStolenTime() {
  if (!existsSync(COUNTERS)) return () => undefined;
  const before = readTicks();
  return () => {
    const now = readTicks();
    return (now.stolen - before.stolen) / Math.max(1, now.all - before.all);
  };
}
