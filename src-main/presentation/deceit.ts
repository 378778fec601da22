import type { ContentRegistry } from '../core/content/registry';
import type { DeceitRates } from '../core/content/schemas/dungeon';
import { type Sighting, tierOf } from '../core/dread';
import { MAX_DREAD } from '../core/foundation';
import type { Origin } from '../core/run';

export type Deceit = 'none' | 'lie' | 'hidden';

/** The Dread under which something is looked at, and the place whose rates apply. */
export interface Gaze {
  readonly dread: number;
  readonly origin: Origin;
  readonly content: ContentRegistry;
}

export function ratesAt({ dread, origin, content }: Gaze): DeceitRates {
  const tier = tierOf(dread, content);
  return origin.dread?.[tier] ?? content.tuning.dread.previews[tier];
}

/**
 * A thing has one roll. Its low end lies, by the tier at first sight, so that no label ever flips.
 * Its high end hides, by the present tier.
 */
export function deceitOf(roll: number, sighting: Sighting, gaze: Gaze): Deceit {
  if (sighting.unmasked) return 'none';
  if (roll >= 1 - ratesAt(gaze).hidden) return 'hidden';
  return roll < ratesAt({ ...gaze, dread: sighting.dread }).wrong ? 'lie' : 'none';
}

export function hiddenMark(dread: number): string {
  return dread >= MAX_DREAD ? '[?????]' : '???';
}
