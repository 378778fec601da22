import { Option } from 'commander';
import {
  type Arena,
  type BotPlan,
  buildArena,
  enterArena,
  fightByBot,
  figuresOf,
  outcomeOf,
} from '../../analysis/arena';
import { BOT_NAMES } from '../../analysis/bots';
import { MAX_FOES } from '../../core/content';
import { step } from '../../core/engine';
import { MAX_DREAD } from '../../core/foundation';
import { outfitHero, gearTypeOf } from '../../core/hero';
import { quote } from '../../packs/problems/wording';
import { reasonText } from '../../presentation/wording';
import { counted } from '../counted';
import { type CommandContext, type RegisterCommand, UsageError } from '../context';
import { commandFor, type Order, parseOrders } from '../fight/orders';
import { describeBotFights, describePlay } from '../fight/text';
import { findId, loadContent } from '../load-content';
import { listOfNames, nonEmptyText, seedText, wholeNumber } from '../option-values';

interface FightOptions extends BotPlan {
  readonly hero?: string;
  readonly items?: readonly string[];
  readonly dread: number;
  readonly play?: readonly Order[];
}

export const register: RegisterCommand = (program, context) => {
  program
    .command('fight')
    .description('play one fight outside any run, turn by turn or with a bot')
    .argument('<monster...>', `up to ${MAX_FOES} monsters' ids, such as ghoul; the first leads`)
    .option('--hero <id>', 'who fights (default: the usual hero)', nonEmptyText)
    .option('--items <ids>', "items between commas, in place of the hero's kit; gear is worn", listOfNames)
    .option('--dread <level>', 'the Dread as the fight begins', wholeNumber(0, MAX_DREAD), 0)
    .option('--seed <seed>', "the fight's seed, or the first one's", seedText, '1')
    .addOption(
      new Option('--play <skills>', 'a skill for each turn, such as strike,heavy@2')
        .argParser(parseOrders)
        .conflicts(['runs', 'bot']),
    )
    .option('--runs <n>', 'how many fights the bot plays', wholeNumber(1), 100)
    .addOption(new Option('--bot <name>', 'who plays').choices(BOT_NAMES).default('careful'))
    .action(async (names: readonly [string, ...string[]], options: FightOptions) => {
      const arena = await arenaFor(names, options, context);
      warnOfIdleItems(arena, context);
      if (options.play) playOrders(arena, options.play, options.seed, context);
      else await playByBot(arena, options, context);
    });
};

async function arenaFor(
  [leader, ...others]: readonly [string, ...string[]],
  { hero, items, dread }: FightOptions,
  context: CommandContext,
): Promise<Arena> {
  if (others.length >= MAX_FOES) throw new UsageError(`A fight has at most ${MAX_FOES} foes.`);
  const { registry } = await loadContent(
    context,
    leader,
    ...others,
    ...(hero ? [hero] : []),
    ...(items ?? []),
  );
  const monsterId = (name: string): string => findId(registry, 'monster', name);
  return buildArena(
    {
      monsterIds: [monsterId(leader), ...others.map(monsterId)],
      heroId: findId(registry, 'hero', hero ?? registry.tuning.defaults.hero),
      itemIds: items?.map((name) => findId(registry, 'item', name)),
      dread,
    },
    registry,
  );
}

function warnOfIdleItems({ heroId, itemIds = [], content }: Arena, { terminal }: CommandContext): void {
  const { hero, overflow } = outfitHero(heroId, itemIds, [], content);
  for (const item of [...hero.bag, ...overflow]) {
    const template = content.get('item', item.templateId);
    const type = gearTypeOf(template);
    if (type) {
      const most = type === 'trinket' ? 'three different trinkets' : `one ${type}`;
      terminal.warn(`warning: ${quote(template.id)} is not worn, since the hero wears ${most}.`);
    } else if (overflow.includes(item)) {
      terminal.warn(`warning: ${quote(template.id)} does not fit in the bag.`);
    }
  }
}

/** The turns before one that is refused are still printed. */
function playOrders(arena: Arena, orders: readonly Order[], seed: string, context: CommandContext): void {
  const { content } = arena;
  const { terminal } = context;
  let latest = enterArena(arena, seed);
  const turns = [latest];
  let failure: string | undefined;
  for (const order of orders) {
    if (outcomeOf(latest)) break;
    const command = commandFor(order, { run: latest.run, content });
    const stepped = command.success ? step(latest.run, command.value, content) : command;
    if (!stepped.success) {
      failure = `${quote(order.text)} is not on offer on turn ${turns.length}. ${reasonText(stepped.error)}`;
      break;
    }
    latest = stepped.value;
    turns.push(latest);
  }

  const outcome = outcomeOf(latest);
  if (context.wantsJson())
    terminal.printJson({ turns: turns.map((turn) => figuresOf(turn, content)), outcome });
  else terminal.print(describePlay(turns, outcome, content));
  if (failure) throw new Error(failure);
  const unplayed = orders.length - (turns.length - 1);
  if (unplayed > 0) terminal.warn(`The fight was over with ${counted(unplayed, 'turn')} left to play.`);
}

async function playByBot(
  arena: Arena,
  plan: BotPlan,
  { terminal, wantsJson }: CommandContext,
): Promise<void> {
  const progress = terminal.progress('Fighting');
  const report = await fightByBot(arena, plan, { onProgress: progress.update });
  progress.finish();
  if (wantsJson()) terminal.printJson(report);
  else terminal.print(describeBotFights(report, arena, plan));
}
