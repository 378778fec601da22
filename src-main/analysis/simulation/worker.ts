import { parentPort, workerData } from 'node:worker_threads';
import { createContentRegistry } from '../../core/content';
import { playRun } from './play-run';
import type { WorkerSetup } from './threads';

const { trial, entries, tuning } = JSON.parse(workerData as string) as WorkerSetup;
const content = createContentRegistry(entries, tuning);

parentPort?.on('message', (seeds: readonly string[]) => {
  const records = seeds.map((seed) => {
    try {
      return playRun(trial, seed, content);
    } catch (cause) {
      throw new Error(`The run with the seed "${seed}" failed: ${String(cause)}`, { cause });
    }
  });
  parentPort?.postMessage(records);
});
