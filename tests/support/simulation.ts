import path from 'node:path';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { playCampaign, summariseCampaigns } from '../../src-main/analysis/campaign';
import { seedSequence } from '../../src-main/analysis/seeds';
import type { SimulationPlan } from '../../src-main/analysis/simulation';
import { playRun } from '../../src-main/analysis/simulation/play-run';
import { summarise } from '../../src-main/analysis/simulation/summary';
import type { ContentRegistry } from '../../src-main/core/content';
import { ROOT } from './folders';

/** Needs the built game. */
export function startSimulationWorker(options: WorkerOptions) {
  return new Worker(path.join(ROOT, 'out', 'worker', 'simulation.mjs'), options);
}

/** A simulation on this thread. */
export function simulateHere(
  { runs, bot = 'careful', seed = '1', ...plan }: SimulationPlan,
  content: ContentRegistry,
) {
  const trial = { ...plan, bot };
  const records = Array.from({ length: runs }, (_, index) =>
    playRun(trial, seedSequence(seed)(index), content),
  );
  return summarise(trial, records, content);
}

/** Profiles with the seeds from 1, on this thread. */
export function campaignsHere(profiles: number, content: ContentRegistry) {
  const records = Array.from({ length: profiles }, (_, index) =>
    playCampaign('careful', String(index + 1), content),
  );
  return summariseCampaigns('careful', records, content);
}
