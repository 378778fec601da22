import { availableParallelism } from 'node:os';
import type { SimulationView } from '../../../src-shared/channels/studio';
import { describeError } from '../../../src-shared/describe-error';
import { BOT_NAMES } from '../../analysis/bots';
import { simulate, type SimulationPlan, type SimulationReport } from '../../analysis/simulation';
import type { ContentRegistry } from '../../core/content';
import { counted } from '../../presentation/wording';
import { contentOf, digestOf } from '../mods/dungeon-content';
import type { HostServices } from '../services';
import { chartsOf } from './charts';
import type { Draft } from './drafts';

const PROGRESS_STEPS = 50;

/** Runs one simulation at a time on worker threads, and keeps the last result. */
export class Simulator {
  private job: { readonly control: AbortController; progress: SimulationView['progress'] } | null = null;
  private last: { readonly report: SimulationReport; readonly registry: ContentRegistry } | null = null;
  private failure: string | null = null;
  private settled: Promise<unknown> = Promise.resolve();

  constructor(private readonly services: HostServices) {}

  start(plan: SimulationPlan, registry: ContentRegistry): void {
    this.job?.control.abort();
    this.settled = Promise.all([this.settled, this.run(plan, registry)]);
  }

  /** Resolves once its threads have ended. */
  async stop(): Promise<void> {
    this.job?.control.abort();
    await this.settled;
  }

  view(draftOf: (dungeonId: string) => Draft | undefined): SimulationView {
    const { job, last, failure } = this;
    const result = last && {
      dungeonId: last.report.dungeonId,
      caption: captionOf(last.report, last.registry),
      outdated: whyOutdated(last.registry, draftOf(last.report.dungeonId)),
      stuckSeeds: [...last.report.stuckSeeds],
      charts: chartsOf(last.report),
    };
    return { bots: [...BOT_NAMES], progress: job?.progress ?? null, failure, result };
  }

  private async run(plan: SimulationPlan, registry: ContentRegistry): Promise<void> {
    const { changes, log, startSimulationWorker: startWorker } = this.services;
    const job = { control: new AbortController(), progress: { done: 0, total: plan.runs } };
    const { signal } = job.control;
    const onProgress = (done: number, total: number): void => {
      if (done - job.progress.done < total / PROGRESS_STEPS) return;
      job.progress = { done, total };
      changes.announce('studio');
    };

    this.job = job;
    this.failure = null;
    changes.announce('studio');
    try {
      // A core is left for the window.
      const threads = Math.max(1, availableParallelism() - 1);
      this.last = {
        registry,
        report: await simulate(plan, { registry, startWorker, threads, signal, onProgress }),
      };
    } catch (cause) {
      if (!signal.aborted) {
        log.error('A simulation failed.', cause);
        this.failure = `The simulation failed: ${describeError(cause)}`;
      }
    }
    if (this.job === job) this.job = null;
    changes.announce('studio');
  }
}

function whyOutdated(simulated: ContentRegistry, draft: Draft | undefined): string | null {
  if (!draft) return 'The dungeon is no longer loaded.';
  if (draft.isOutdated) return 'The last save does not load. These figures are of an earlier version.';
  const [then, now] = [simulated, draft.load.registry].map((registry) =>
    digestOf(contentOf(registry, draft.template.id)),
  );
  return then === now ? null : 'The dungeon has changed since. These figures are of an earlier version.';
}

function captionOf(
  { dungeonId, runs, bot, leaveAt, seed }: SimulationReport,
  registry: ContentRegistry,
): string {
  const goal = leaveAt === null ? 'going to the end' : `leaving at floor ${leaveAt}`;
  return `${registry.get('dungeon', dungeonId).name}: ${counted(runs, 'run')} by the ${bot} bot, ${goal}, from seed ${seed}.`;
}
