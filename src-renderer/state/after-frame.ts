import { flushSync } from 'react-dom';

/** A page is not told when its frame is shown. Without a graphics card, that is about this long after it began. */
const DRAWING_MS = 25;

const waiting = new Set<() => void>();
let isScheduled = false;

function runWaiting(): void {
  isScheduled = false;
  const due = [...waiting];
  waiting.clear();
  flushSync(() => {
    for (const work of due) work();
  });
}

/**
 * Runs `work` once the page as it stands is on screen. All that waits runs together, and so is shown together.
 * Returns the way to cancel.
 */
export function afterFrame(work: () => void): () => void {
  waiting.add(work);
  if (!isScheduled) requestAnimationFrame(() => setTimeout(runWaiting, DRAWING_MS));
  isScheduled = true;
  return () => waiting.delete(work);
}
