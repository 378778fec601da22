import { Worker } from 'node:worker_threads';
import { describe, expect, it, vi } from 'vitest';
import { simulate } from '../../../src-main/analysis/simulation';
import { shippedContent } from '../../support/content';
import { simulateHere, startSimulationWorker } from '../../support/simulation';

const registry = shippedContent();
const setting = { registry, startWorker: startSimulationWorker };
// A bot that does not search costs little. play-run.test.ts holds that what careful remembers changes no run.
const plan = { dungeonId: 'base:ossuary', runs: 9, leaveAt: 3, bot: 'greedy' };
const expected = simulateHere(plan, registry);

describe('simulate', () => {
  it('gives the same report on one thread, on three, and on none', async () => {
    expect(await simulate(plan, { ...setting, threads: 1 })).toEqual(expected);
    expect(await simulate(plan, { ...setting, threads: 3 })).toEqual(expected);
  });

  it('accounts for every run, by outcome, by floor and by killer', () => {
    const { runs, won, extracted, died, stuck, floors, killers } = expected;
    expect([won + extracted + died + stuck, floors[0].reached]).toEqual([runs, runs]);
    floors.forEach((floor, index) =>
      expect(floor.reached - floor.died - floor.left).toBe(floors[index + 1]?.reached ?? 0),
    );
    expect(killers.reduce((deaths, killer) => deaths + killer.deaths, 0)).toBe(died);
  });

  it('reports its progress, and stops its threads when it is aborted', async () => {
    const controller = new AbortController();
    const startWorker = vi.fn(startSimulationWorker);
    const onProgress = vi.fn(() => controller.abort(new Error('Enough')));
    const running = simulate(
      { ...plan, bot: 'reckless', runs: 5000 },
      { registry, startWorker, threads: 2, onProgress, signal: controller.signal },
    );

    await expect(running).rejects.toThrow('Enough');
    expect(onProgress).toHaveBeenCalledWith(4, 5000);
    expect(startWorker.mock.results.map(({ value }) => value.threadId)).toEqual([-1, -1]);
  });

  it('fails with the error of a thread that fails', async () => {
    const startWorker = () => new Worker('throw new Error("No such luck")', { eval: true });
    await expect(simulate(plan, { registry, startWorker, threads: 2 })).rejects.toThrow('No such luck');
  });
});
