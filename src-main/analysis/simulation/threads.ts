import { once } from 'node:events';
import type { Worker, WorkerOptions } from 'node:worker_threads';
import type { ContentEntries, Tuning } from '../../core/content';
import type { BotName } from '../bots';
import type { ProfileRecord } from '../campaign';
import type { Trial } from './play-run';
import type { RunRecord } from './run-record';

/** Small enough to keep progress smooth and every thread busy to the end. */
const SEEDS_PER_BATCH: Readonly<Record<Job['kind'], number>> = { run: 4, campaign: 1 };

/** What is played for each seed. */
export type Job =
  | { readonly kind: 'run'; readonly trial: Trial }
  | { readonly kind: 'campaign'; readonly bot: BotName };

interface Records {
  readonly run: RunRecord;
  readonly campaign: ProfileRecord;
}

/** A thread is handed the content itself, so that it plays what was loaded and not what is on disk by then. */
export interface WorkerSetup {
  readonly job: Job;
  readonly entries: ContentEntries;
  readonly tuning: Tuning;
}

export interface Threads {
  /** Starts a thread that runs `worker.ts`. */
  readonly startWorker: (options: WorkerOptions) => Worker;
  readonly threads: number;
  readonly onProgress?: (done: number, total: number) => void;
  /** Stops every thread, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Hands batches of seeds to whichever thread is free, and returns the records in the order of the seeds. */
export async function playOnThreads<Kind extends Job['kind']>(
  setup: WorkerSetup & { readonly job: { readonly kind: Kind } },
  seeds: readonly string[],
  { startWorker, threads, onProgress, signal }: Threads,
): Promise<Records[Kind][]> {
  signal?.throwIfAborted();
  const batchSize = SEEDS_PER_BATCH[setup.job.kind];
  const batchCount = Math.ceil(seeds.length / batchSize);
  const results: Records[Kind][][] = [];
  let nextBatch = 0;
  let done = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    while (nextBatch < batchCount) {
      const batch = nextBatch++;
      worker.postMessage(seeds.slice(batch * batchSize, (batch + 1) * batchSize));
      const [records] = (await once(worker, 'message', { signal })) as [Records[Kind][]];
      results[batch] = records;
      done += records.length;
      onProgress?.(done, seeds.length);
    }
  }

  // Parsed content plays faster than a structured clone of it, whose strings V8 does not intern.
  const workerData = JSON.stringify(setup);
  const workers: Worker[] = [];
  try {
    while (workers.length < Math.min(threads, batchCount)) workers.push(startWorker({ workerData }));
    await Promise.all(workers.map(keepBusy));
    return results.flat();
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    nextBatch = batchCount;
    // A thread that fails while it is being stopped has nobody left to tell.
    await Promise.all(workers.map((worker) => worker.on('error', () => undefined).terminate()));
  }
}
