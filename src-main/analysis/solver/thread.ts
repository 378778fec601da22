import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { ContentEntries, Tuning } from '../../core/content';
import type { Finding } from './findings';

export interface ProofRequest {
  readonly dungeonId: string;
  readonly entries: ContentEntries;
  readonly tuning: Tuning;
  readonly seeds: number;
}

/** Proves one dungeon after another on a thread that runs `worker.ts`, and is started only once it is needed. */
export class SolverThread {
  private worker: Worker | undefined;

  constructor(private readonly startWorker: () => Worker) {}

  /** A thread that fails is ended, and the next proof starts another. */
  async prove(request: ProofRequest, signal: AbortSignal): Promise<Finding[]> {
    try {
      // A failure reaches the caller through `once`. One that comes later has nobody left to tell.
      this.worker ??= this.startWorker().on('error', () => undefined);
      this.worker.postMessage(request);
      const [findings] = (await once(this.worker, 'message', { signal })) as [Finding[]];
      return findings;
    } catch (cause) {
      await this.stop();
      throw cause;
    }
  }

  async stop(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }
}
