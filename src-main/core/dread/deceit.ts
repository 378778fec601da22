import { HERO, statOf } from '../combatant';
import {
  type ContentRegistry,
  type DeceitRates,
  depthTerms,
  type Origin,
  originOf,
  tierOf,
} from '../content';
import type { Situation } from '../engine';
import { createRNG, type SeededRNG } from '../foundation';

/** The Dread under which something is looked at, and the place whose rates apply. */
export interface Gaze {
  readonly dread: number;
  readonly origin: Origin;
  readonly depth: number | undefined;
  readonly content: ContentRegistry;
}

export function ratesAt({ dread, origin, depth, content }: Gaze): DeceitRates {
  const tier = tierOf(dread, content);
  const own = origin.dread?.[tier] ?? content.tuning.dread.previews[tier];
  if (!depth) return own;
  const added = depthTerms({ depth }, content).dread;
  const wrong = Math.min(own.wrong + added.wrong, 1 - own.hidden);
  return { wrong, hidden: Math.min(own.hidden + added.hidden, 1 - wrong) };
}

export function gazeOf({ run, content }: Situation): Gaze {
  return { dread: run.dread.level, origin: originOf(run, content), depth: run.depth, content };
}

/** Lies and prose draw on streams of their own, so that looking never changes what happens. */
export function viewStream(seed: string, label: string): SeededRNG {
  return createRNG(seed).stream(`view/${label}`);
}

/** Whether bought truth clears Dread's lies of one kind. */
export function seesTruly(situation: Situation, sight: 'truePreviews' | 'trueIntents'): boolean {
  return situation.run.dread.truthRooms > 0 || statOf(situation, HERO, sight) > 0;
}
