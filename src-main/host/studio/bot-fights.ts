import { isDeepStrictEqual } from 'node:util';
import type { ArenaView } from '../../../src-shared/channels/studio';
import { msg } from '../../../src-shared/words';
import {
  type Arena,
  type BotPlan,
  type BotReport,
  buildArena,
  enterArena,
  fightByBot,
} from '../../analysis/arena';
import { HERO, maxHealthOf } from '../../core/combatant';
import type { ContentRegistry } from '../../core/content';
import { translated } from '../../packs/languages';
import { captionOfFights } from '../../presentation/studio/arena';
import type { HostServices } from '../services';
import { BackgroundJob } from './background-job';
import { chartsOfFights } from './charts';

interface Fought {
  readonly arena: Arena;
  readonly plan: BotPlan;
  readonly report: BotReport;
}

/** Runs one series of a bot's fights at a time, and keeps the last result. */
export class BotFights {
  private readonly job: BackgroundJob<Fought>;

  constructor(services: HostServices) {
    this.job = new BackgroundJob(msg('The fights failed: {cause}'), services);
  }

  start(arena: Arena, plan: BotPlan): void {
    this.job.start(plan.runs, async (watching) => ({
      arena,
      plan,
      report: await fightByBot(arena, plan, watching),
    }));
  }

  stop(): Promise<void> {
    return this.job.stop();
  }

  view(registry: ContentRegistry): Pick<ArenaView, 'progress' | 'failure' | 'result'> {
    const { progress, failure, last } = this.job;
    return { progress, failure, result: last && resultOf(last, registry) };
  }
}

function resultOf({ arena, plan, report }: Fought, registry: ContentRegistry): ArenaView['result'] {
  const content = translated(arena.content);
  const maxHealth = maxHealthOf({ run: enterArena(arena, plan.seed).run, content }, HERO);
  return {
    caption: captionOfFights({ ...arena, content }, plan),
    command: commandLineOf(arena, plan),
    isOutdated: !isDeepStrictEqual(arena.source, buildArena(arena, registry).source),
    charts: chartsOfFights(report, maxHealth, content),
  };
}

function commandLineOf({ monsterIds, heroId, itemIds, dread }: Arena, { bot, runs, seed }: BotPlan): string {
  const options = { hero: heroId, items: itemIds?.join(','), dread, seed, bot, runs };
  const words = Object.entries(options).flatMap(([name, value]) => {
    if (value === undefined) return [];
    return `--${name} ${/^[\w:,+-]+$/.test(String(value)) ? value : JSON.stringify(value)}`;
  });
  return ['dreadward', 'fight', ...monsterIds, ...words].join(' ');
}
