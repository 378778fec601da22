import { availableParallelism } from 'node:os';
import { botName } from '../../../src-shared/bot-names';
import type { SimulationView } from '../../../src-shared/channels/studio';
import { msg, t } from '../../../src-shared/words';
import { BOT_NAMES } from '../../analysis/bots';
import { simulate, type SimulationPlan, type SimulationReport } from '../../analysis/simulation';
import type { ContentRegistry } from '../../core/content';
import { translated } from '../../packs/languages';
import { contentOf, digestOf } from '../mods/dungeon-content';
import type { HostServices } from '../services';
import { BackgroundJob } from './background-job';
import { chartsOf } from './charts';
import type { Draft } from './drafts';

/** Runs one simulation at a time on worker threads, and keeps the last result. */
export class Simulator {
  private readonly job: BackgroundJob<{
    readonly report: SimulationReport;
    readonly registry: ContentRegistry;
  }>;

  constructor(private readonly services: HostServices) {
    this.job = new BackgroundJob(msg('The simulation failed: {cause}'), services);
  }

  start(plan: SimulationPlan, registry: ContentRegistry): void {
    const { startSimulationWorker: startWorker } = this.services;
    // A core is left for the window.
    const threads = Math.max(1, availableParallelism() - 1);
    this.job.start(plan.runs, async (watching) => ({
      registry,
      report: await simulate(plan, { registry, startWorker, threads, ...watching }),
    }));
  }

  /** Resolves once its threads have ended. */
  stop(): Promise<void> {
    return this.job.stop();
  }

  view(draftOf: (dungeonId: string) => Draft | undefined): SimulationView {
    const { progress, last, failure } = this.job;
    const result = last && {
      dungeonId: last.report.dungeonId,
      caption: captionOf(last.report, translated(last.registry)),
      outdated: whyOutdated(last.registry, draftOf(last.report.dungeonId)),
      stuckSeeds: [...last.report.stuckSeeds],
      charts: chartsOf(last.report),
    };
    return { bots: [...BOT_NAMES], progress, failure, result };
  }
}

function whyOutdated(simulated: ContentRegistry, draft: Draft | undefined): string | null {
  if (!draft) return t('The dungeon is no longer loaded.');
  if (draft.isOutdated) return t('The last save does not load. These figures are of an earlier version.');
  const [then, now] = [simulated, draft.load.registry].map((registry) =>
    digestOf(contentOf(registry, draft.template.id)),
  );
  return then === now ? null : t('The dungeon has changed since. These figures are of an earlier version.');
}

function captionOf(
  { dungeonId, runs, bot, leaveAt, seed }: SimulationReport,
  registry: ContentRegistry,
): string {
  const values = { place: registry.get('dungeon', dungeonId).name, runs, bot: botName(bot), seed };
  return leaveAt === null
    ? t(
        '{place}: {runs, plural, one {{runs} run} other {{runs} runs}} by the {bot} bot, going to the end, from seed {seed}.',
        values,
      )
    : t(
        '{place}: {runs, plural, one {{runs} run} other {{runs} runs}} by the {bot} bot, leaving at floor {floor}, from seed {seed}.',
        { ...values, floor: leaveAt },
      );
}
