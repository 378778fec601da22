import { Option } from 'commander';
import { BOT_NAMES, type BotName, deepestFloorOf } from '../../analysis/bots';
import { simulate } from '../../analysis/simulation';
import { originOf } from '../../core/content';
import { loadoutFits } from '../../core/engine';
import { broughtItems } from '../../core/hero';
import { counted } from '../counted';
import { type CommandContext, type RegisterCommand, UsageError } from '../context';
import { findId, loadContent, pickId } from '../load-content';
import { listOfNames, nonEmptyText, seedText, wholeNumber } from '../option-values';
import { describeSimulation } from '../simulation-text';

/** A record of each run is held until the end. */
const MOST_RUNS = 200_000;
const MOST_THREADS = 256;

interface SimulateOptions {
  readonly runs: number;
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
    .description('have a bot play a dungeon or the Wilds many times, and report how it fared')
    .argument('<dungeon>', "the dungeon's id, such as ossuary, or wilds")
    .option('--runs <n>', 'how many runs to play', wholeNumber(1, MOST_RUNS), 1000)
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
    .action((name: string, options: SimulateOptions) => run(name, options, context));
};

async function run(
  name: string,
  { threads, hero, items = [], ...plan }: SimulateOptions,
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

  const heroId = findId(registry, 'hero', hero ?? registry.tuning.defaults.hero);
  const itemIds = items.map((item) => findId(registry, 'item', item));
  if (!loadoutFits({ dungeonId: place.id, heroId, loadout: broughtItems(itemIds) }, registry))
    throw new UsageError('--items names more than the hero can wear and carry beside the kit.');

  const progress = terminal.progress('Playing');
  const report = await simulate(
    { ...plan, dungeonId: place.id, heroId, itemIds },
    { registry, threads, startWorker: context.services().startSimulationWorker, onProgress: progress.update },
  );
  progress.finish();
  if (context.wantsJson()) terminal.printJson(report);
  else terminal.print(describeSimulation(report, place.name));
}
