/** Endless animations move in whole steps of this, which is a dozen frames a second. */
const PULSE_MS = 1000 / 12;

/** A delay that starts an endless animation some way in, and still on the pulse. */
export function pulsesAgo(count: number): string {
  return `${-Math.round(count) * PULSE_MS}ms`;
}

function restartEndlessAnimations(): void {
  for (const animation of document.getAnimations()) {
    const isEndless = animation.effect?.getTiming().iterations === Infinity;
    if (isEndless && animation.startTime !== 0) animation.startTime = 0;
  }
}

/**
 * Starts every endless animation from the same moment, so that all step in the same frame. Each on its own
 * rhythm would have the scene drawn sixty times a second, which without a graphics card takes a third of a core.
 */
export function keepAnimationsInStep(): void {
  let timer: number | undefined;
  document.addEventListener('animationstart', () => {
    // Listing animations forces their styles, so it is done once, and after the frame that answers a key.
    clearTimeout(timer);
    timer = window.setTimeout(restartEndlessAnimations, PULSE_MS);
  });
}
