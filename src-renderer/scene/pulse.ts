/** Endless animations move in whole steps of this, so that the conductor can draw them all in a dozen frames a second. */
export const PULSE_MS = 1000 / 12;

/** A delay that starts an endless animation some way in, and still on the pulse. */
export function pulsesAgo(count: number): string {
  return `${-Math.round(count) * PULSE_MS}ms`;
}
