import type { SimulationView } from '../../../src-shared/channels/studio';
import { describeError } from '../../../src-shared/describe-error';
import { type Message, t } from '../../../src-shared/words';
import type { HostServices } from '../services';

const PROGRESS_STEPS = 50;

type Work<Outcome> = (watching: {
  readonly signal: AbortSignal;
  readonly onProgress: (done: number, total: number) => void;
}) => Promise<Outcome>;

/** Does one piece of work at a time, tells the window how it goes, and keeps the last outcome. */
export class BackgroundJob<Outcome> {
  last: Outcome | null = null;
  failure: string | null = null;
  private running: { readonly control: AbortController; progress: SimulationView['progress'] } | null = null;
  private settled: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly failed: Message<'cause'>,
    private readonly services: HostServices,
  ) {}

  get progress(): SimulationView['progress'] {
    return this.running?.progress ?? null;
  }

  start(total: number, work: Work<Outcome>): void {
    this.running?.control.abort();
    this.settled = Promise.all([this.settled, this.run(total, work)]);
  }

  async stop(): Promise<void> {
    this.running?.control.abort();
    await this.settled;
  }

  private async run(total: number, work: Work<Outcome>): Promise<void> {
    const { changes, log } = this.services;
    const running = { control: new AbortController(), progress: { done: 0, total } };
    const { signal } = running.control;
    const onProgress = (done: number): void => {
      if (done - running.progress.done < total / PROGRESS_STEPS) return;
      running.progress = { done, total };
      changes.announce('studio');
    };

    this.running = running;
    this.failure = null;
    changes.announce('studio');
    try {
      this.last = await work({ signal, onProgress });
    } catch (cause) {
      if (!signal.aborted) {
        this.failure = t(this.failed, { cause: describeError(cause) });
        log.error(this.failure, cause);
      }
    }
    if (this.running === running) this.running = null;
    changes.announce('studio');
  }
}
