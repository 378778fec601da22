import { flushSync } from 'react-dom';

/** A page is not told when its frame is shown. Without a graphics card, that is about this long after it began. */
const DRAWING_MS = 25;

const waiting = new Set<() => void>();
let isScheduled = false;

/** Runs all that waits, now. */
export function catchUp(): void {
  const due = [...waiting];
  waiting.clear();
  flushSync(() => {
    for (const work of due) {
      try {
        work();
      } catch (fault) {
        reportError(fault);
      }
    }
  });
}

function runWaiting(): void {
  isScheduled = false;
  catchUp();
}

/**
 * Runs `work` once the next frame is on screen, or sooner with work that is already waiting, so that a held key cannot
 * put it off for ever. All that waits runs together, and so is shown together. Returns the way to cancel.
 */
export function afterFrame(work: () => void): () => void {
  waiting.add(work);
  if (!isScheduled) requestAnimationFrame(() => setTimeout(runWaiting, DRAWING_MS));
  isScheduled = true;
  return () => waiting.delete(work);
}
