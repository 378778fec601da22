import { availableParallelism } from 'node:os';
import { type ContentRegistry, depthTerms, originOf } from '../../core/content';
import { allEntries, reachableEntries } from '../../packs';
import { lastFloorOf } from '../bots';
import { type CampaignReport, summariseCampaigns } from '../campaign';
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

/** `runs` counts profiles. */
export type CampaignPlan = Pick<SimulationPlan, 'runs' | 'bot' | 'seed'>;

export interface SimulationSetting extends Omit<Threads, 'threads'> {
  readonly registry: ContentRegistry;
  /** Left out, one for each core. The report is the same for any number. */
  readonly threads?: number;
}

function seedsFrom(first: string, count: number): string[] {
  const seedAt = seedSequence(first);
  return Array.from({ length: count }, (_, index) => seedAt(index));
}

/** Has a bot play a dungeon or the Wilds many times, on worker threads. */
export async function simulate(
  { dungeonId, runs, bot = 'careful', leaveAt, seed = '1', heroId, depth, itemIds = [] }: SimulationPlan,
  { registry, threads = availableParallelism(), ...setting }: SimulationSetting,
): Promise<SimulationReport> {
  const { id } = originOf({ dungeonId }, registry);
  // The Wilds have no end to go to, so the report always says where the bot turned home.
  const usual = registry.find('dungeon', id) ? undefined : lastFloorOf({ content: registry, dungeonId: id });
  const trial = { dungeonId: id, bot, leaveAt: leaveAt ?? usual, heroId, depth, itemIds };
  const ruleIds = depthTerms({ depth }, registry).rules.map((rule) => rule.id);
  const roots = [id, ...(heroId ? [heroId] : []), ...itemIds, ...ruleIds];
  const setup = {
    job: { kind: 'run', trial } as const,
    entries: reachableEntries(registry, roots),
    tuning: registry.tuning,
  };
  return summarise(
    trial,
    await playOnThreads(setup, seedsFrom(seed, runs), { ...setting, threads }),
    registry,
  );
}

/** Has a bot play new profiles to the campaign's ending, on worker threads. */
export async function simulateCampaign(
  { runs, bot = 'careful', seed = '1' }: CampaignPlan,
  { registry, threads = availableParallelism(), ...setting }: SimulationSetting,
): Promise<CampaignReport> {
  const setup = {
    job: { kind: 'campaign', bot } as const,
    entries: allEntries(registry),
    tuning: registry.tuning,
  };
  const records = await playOnThreads(setup, seedsFrom(seed, runs), { ...setting, threads });
  return summariseCampaigns(bot, records, registry);
}
