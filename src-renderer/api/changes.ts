import type { ChangeCounts, Topic } from '../../src-shared/channels/platform';
import { api } from './client';

const RETRY_AFTER_MS = 3000;

const subscriptions = new Set<{ readonly topic: Topic; readonly listener: () => void }>();
let polling: Promise<void> | undefined;

/** Calls the listener whenever the host announces the topic. Returns a function that stops this. */
export function onHostChange(topic: Topic, listener: () => void): () => void {
  const subscription = { topic, listener };
  subscriptions.add(subscription);
  polling ??= poll();
  return () => {
    subscriptions.delete(subscription);
  };
}

/** One poll serves every topic, since a browser opens only six connections to a host. */
async function poll(): Promise<never> {
  let seen: ChangeCounts = {};
  for (;;) {
    const reply = await api.awaitChanges(seen);
    if (!reply.success) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
      continue;
    }
    const changed = [...subscriptions].filter(({ topic }) => reply.value[topic] !== seen[topic]);
    seen = reply.value;
    for (const { listener } of changed) queueMicrotask(listener);
  }
}
