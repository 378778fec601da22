import type { ChangeCounts, Topic } from '../../src-shared/channels/platform';
import { topicSchema } from '../../src-shared/channels/platform';

/** A poll is answered this often in any case, so that one from a closed page does not linger. */
const LONGEST_WAIT_MS = 60_000;

/** Tells the renderer that something has changed. It then asks for the new state on that thing's own channel. */
export class ChangeFeed {
  private counts: ChangeCounts = {};
  private readonly waiting = new Set<() => void>();

  announce(topic: Topic): void {
    this.counts = { ...this.counts, [topic]: (this.counts[topic] ?? 0) + 1 };
    for (const wake of this.waiting) wake();
  }

  async after(seen: ChangeCounts): Promise<ChangeCounts> {
    if (topicSchema.options.every((topic) => seen[topic] === this.counts[topic])) await this.nextChange();
    return this.counts;
  }

  private nextChange(): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.waiting.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, LONGEST_WAIT_MS).unref();
      this.waiting.add(wake);
    });
  }
}
