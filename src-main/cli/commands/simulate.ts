import { Option } from 'commander';
import { BOT_NAMES, type BotName, deepestFloorOf } from '../../analysis/bots';
import { simulate, simulateCampaign } from '../../analysis/simulation';
import { campaignOf } from '../../core/camp';
import { type ContentRegistry, depthLevels, type Origin, originOf } from '../../core/content';
import { loadoutFits } from '../../core/engine';
import { broughtItems } from '../../core/hero';
import { counted } from '../counted';
import { type CommandContext, type RegisterCommand, UsageError } from '../context';
import { findId, loadContent, pickId } from '../load-content';
import { listOfNames, nonEmptyText, seedText, wholeNumber } from '../option-values';
import { describeCampaigns, describeSimulation } from '../simulation-text';

/** A record of each run is held until the end. */
const MOST_RUNS = 200_000;
const MOST_THREADS = 256;
const USUAL_RUNS = 1000;
/** Each is dozens of runs. */
const USUAL_PROFILES = 20;

interface SimulateOptions {
  readonly runs?: number;
  readonly campaign?: true;
  readonly depth?: number;
  readonly bot: BotName;
  readonly leaveAt?: number;
  readonly seed: string;
  readonly threads?: number;
  readonly hero?: string;
  readonly items?: string[];
}

export const register: RegisterCommand = (program, context) => {
  program
    .command('simulate')
    .description('have a bot play a dungeon, the Wilds or the campaign many times, and report how it fared')
    .argument('[dungeon]', "the dungeon's id, such as ossuary, or wilds")
    .option(
      '--runs <n>',
      `how many runs to play (default: ${USUAL_RUNS}), or how many profiles (default: ${USUAL_PROFILES})`,
      wholeNumber(1, MOST_RUNS),
    )
    .addOption(
      new Option('--campaign', 'in place of a dungeon, play whole profiles from new to the ending').conflicts(
        ['leaveAt', 'hero', 'items', 'depth'],
      ),
    )
    .option('--depth <n>', "the dungeon's depth (default: 0)", wholeNumber(0))
    .addOption(new Option('--bot <name>', 'who plays').choices(BOT_NAMES).default('careful'))
    .option(
      '--leave-at <floor>',
      'take the way out on this floor, in place of going to the end',
      wholeNumber(1),
    )
    .option('--hero <id>', 'who is played (default: the usual hero)', nonEmptyText)
    .option('--items <ids>', 'items between commas, brought as if from the stash; gear is worn', listOfNames)
    .option('--seed <seed>', "the first run's seed", seedText, '1')
    .option(
      '--threads <n>',
      'how many threads to play on (default: one for each core)',
      wholeNumber(1, MOST_THREADS),
    )
    .action((name: string | undefined, { campaign, ...options }: SimulateOptions) => {
      if (name !== undefined && !campaign) return run(name, options, context);
      if (name === undefined && campaign) return runCampaigns(options, context);
      throw new UsageError(
        campaign ? '--campaign takes no dungeon.' : 'Name a dungeon, such as ossuary, or give --campaign.',
      );
    });
};

async function runCampaigns(
  { threads, runs = USUAL_PROFILES, bot, seed }: SimulateOptions,
  context: CommandContext,
): Promise<void> {
  const { terminal } = context;
  const { registry } = await loadContent(context);
  if (!campaignOf(registry)) throw new Error('The loaded packs have no campaign.');

  const progress = terminal.progress('Playing');
  const report = await simulateCampaign(
    { runs, bot, seed },
    { registry, threads, startWorker: context.services().startSimulationWorker, onProgress: progress.update },
  );
  progress.finish();
  if (context.wantsJson()) terminal.printJson(report);
  else terminal.print(describeCampaigns(report));
}

function assertHasDepth(depth: number, place: Origin, registry: ContentRegistry): void {
  const levels = registry.find('dungeon', place.id) ? depthLevels(registry) : [];
  if (depth === 0 || levels.includes(depth)) return;
  const known =
    levels.length > 0
      ? `the depths are ${[0, ...levels].join(', ')}`
      : `there are no depths in ${place.name}`;
  throw new UsageError(`--depth is ${depth}, but ${known}.`);
}

async function run(
  name: string,
  { threads, hero, items = [], runs = USUAL_RUNS, ...plan }: SimulateOptions,
  context: CommandContext,
): Promise<void> {
  const { terminal } = context;
  const { registry } = await loadContent(context, name, ...(hero ? [hero] : []), ...items);
  const placeIds = [...registry.all('dungeon'), ...registry.all('wilds')].map(({ id }) => id);
  const place = originOf({ dungeonId: pickId(name, placeIds, 'dungeon') }, registry);
  const floorCount = deepestFloorOf(place.id, registry);
  if (plan.leaveAt !== undefined && plan.leaveAt > floorCount) {
    throw new UsageError(
      `--leave-at is ${plan.leaveAt}, but ${place.name} has ${counted(floorCount, 'floor')}.`,
    );
  }

  assertHasDepth(plan.depth ?? 0, place, registry);

  const heroId = findId(registry, 'hero', hero ?? registry.tuning.defaults.hero);
  const itemIds = items.map((item) => findId(registry, 'item', item));
  if (!loadoutFits({ dungeonId: place.id, heroId, loadout: broughtItems(itemIds) }, registry))
    throw new UsageError('--items names more than the hero can wear and carry beside the kit.');

  const progress = terminal.progress('Playing');
  const report = await simulate(
    { ...plan, runs, dungeonId: place.id, heroId, itemIds },
    { registry, threads, startWorker: context.services().startSimulationWorker, onProgress: progress.update },
  );
  progress.finish();
  if (context.wantsJson()) terminal.printJson(report);
  else terminal.print(describeSimulation(report, place.name));
}
