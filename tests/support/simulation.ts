import path from 'node:path';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import type { SimulationPlan } from '../../src-main/analysis/simulation';
import { playRun } from '../../src-main/analysis/simulation/play-run';
import { summarise } from '../../src-main/analysis/simulation/summary';
import type { ContentRegistry } from '../../src-main/core/content';
import { ROOT } from './folders';

/** Needs the built game. */
export function startSimulationWorker(options: WorkerOptions) {
  return new Worker(path.join(ROOT, 'out', 'worker', 'simulation.mjs'), options);
}

/** A simulation of the seeds from 1, on this thread. */
export function simulateHere({ runs, bot = 'careful', ...plan }: SimulationPlan, content: ContentRegistry) {
  const trial = { ...plan, bot };
  const records = Array.from({ length: runs }, (_, index) => playRun(trial, String(index + 1), content));
  return summarise(trial, records, content);
}
