import { availableParallelism } from 'node:os';
import { type ContentRegistry, originOf } from '../../core/content';
import { reachableEntries } from '../../packs';
import { lastFloorOf } from '../bots';
import { seedSequence } from '../seeds';
import type { Trial } from './play-run';
import type { SimulationReport } from './report';
import { summarise } from './summary';
import { playOnThreads, type Threads } from './threads';

export type { FloorReport, SimulationReport } from './report';

export interface SimulationPlan extends Omit<Trial, 'bot'> {
  readonly runs: number;
  /** Left out, `careful`. */
  readonly bot?: Trial['bot'];
  /** The first run's seed. */
  readonly seed?: string;
}

export interface SimulationSetting extends Omit<Threads, 'threads'> {
  readonly registry: ContentRegistry;
  /** Left out, one for each core. The report is the same for any number. */
  readonly threads?: number;
}

/** Has a bot play a dungeon or the Wilds many times, on worker threads. */
export async function simulate(
  { dungeonId, runs, bot = 'careful', leaveAt, seed = '1', heroId, itemIds = [] }: SimulationPlan,
  { registry, threads = availableParallelism(), ...setting }: SimulationSetting,
): Promise<SimulationReport> {
  const { id } = originOf({ dungeonId }, registry);
  // The Wilds have no end to go to, so the report always says where the bot turned home.
  const usual = registry.find('dungeon', id) ? undefined : lastFloorOf({ content: registry, dungeonId: id });
  const trial = { dungeonId: id, bot, leaveAt: leaveAt ?? usual, heroId, itemIds };
  const roots = [id, ...(heroId ? [heroId] : []), ...itemIds];
  const setup = { trial, entries: reachableEntries(registry, roots), tuning: registry.tuning };
  const seedAt = seedSequence(seed);
  const seeds = Array.from({ length: runs }, (_, index) => seedAt(index));
  return summarise(trial, await playOnThreads(setup, seeds, { ...setting, threads }), registry);
}
