/** Endless animations move in whole steps of this, which is a dozen frames a second. */
const PULSE_MS = 1000 / 12;

/** A delay that starts an endless animation some way in, and still on the pulse. */
export function pulsesAgo(count: number): string {
  return `${-Math.round(count) * PULSE_MS}ms`;
}

/**
 * Starts every endless animation from the same moment, so that all step in the same frame. Each on its own
 * rhythm would have the scene drawn sixty times a second, which without a graphics card takes half a core.
 */
export function keepAnimationsInStep(): void {
  document.addEventListener('animationstart', ({ target }) => {
    if (!(target instanceof Element)) return;
    for (const animation of target.getAnimations({ subtree: true })) {
      if (animation.startTime !== 0 && animation.effect?.getTiming().iterations === Infinity)
        animation.startTime = 0;
    }
  });
}
