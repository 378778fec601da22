import { HERO, statOf } from '../combatant';
import { type ContentRegistry, type DeceitRates, type Origin, tierOf } from '../content';
import type { Situation } from '../engine';
import { createRNG, type SeededRNG } from '../foundation';
import type { Sighting } from './sighting';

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

/** Lies and prose draw on streams of their own, so that looking never changes what happens. */
export function viewStream(seed: string, label: string): SeededRNG {
  return createRNG(seed).stream(`view/${label}`);
}

/** Whether bought truth clears Dread's lies of one kind. */
export function seesTruly(situation: Situation, sight: 'truePreviews' | 'trueIntents'): boolean {
  return situation.run.dread.truthRooms > 0 || statOf(situation, HERO, sight) > 0;
}
