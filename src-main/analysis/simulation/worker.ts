import { parentPort, workerData } from 'node:worker_threads';
import { createContentRegistry } from '../../core/content';
import { playCampaign } from '../campaign';
import { playRun } from './play-run';
import type { WorkerSetup } from './threads';

const { job, entries, tuning } = JSON.parse(workerData as string) as WorkerSetup;
const content = createContentRegistry(entries, tuning);

parentPort?.on('message', (seeds: readonly string[]) => {
  const records = seeds.map((seed) => {
    try {
      return job.kind === 'run' ? playRun(job.trial, seed, content) : playCampaign(job.bot, seed, content);
    } catch (cause) {
      throw new Error(`The ${job.kind} with the seed "${seed}" failed: ${String(cause)}`, { cause });
    }
  });
  parentPort?.postMessage(records);
});
