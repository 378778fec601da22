/** Endless animations move in whole steps of this, which is a dozen frames a second. */
export const PULSE_MS = 1000 / 12;

/** A delay that starts an endless animation some way in, and still on the pulse. */
export function pulsesAgo(count: number): string {
  return `${-Math.round(count) * PULSE_MS}ms`;
}
