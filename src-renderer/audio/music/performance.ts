import type { Note, Score } from '../../../src-shared/views/audio';
import { createDice } from '../../scene/dice';

export interface Tension {
  /** From 0 to 1. */
  readonly dread: number;
  readonly isFight: boolean;
}

/** A note or a chord as it is played. Its times are in seconds, from the start of its bar. */
export interface Stroke {
  readonly instrument: number;
  readonly at: number;
  readonly seconds: number;
  readonly hertz: readonly number[];
  readonly strength: number;
}

/** What full Dread does. Each grows with its square, so a calm hero hears the piece as it is written. */
const DREAD = { driftSemitones: 0.7, slipSemitones: 0.35, lostShare: 0.45 };
/** The bars over which an instrument goes flat and comes back. */
const DRIFT_BARS = 7;
const STRENGTH = { onTheBar: 1, offIt: 0.8, unevenness: 0.12 };

export function barsOf({ sections, form }: Score): Note[][] {
  return form.flatMap((place) => sections[place] ?? []);
}

function hertzOf(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** `count` is how many bars have gone before, repeats and all, so that no two rounds lose the same notes. */
export function perform(score: Score, bar: readonly Note[], count: number, tension: Tension): Stroke[] {
  const dice = createDice(`bar/${String(count)}`);
  const fear = tension.dread ** 2;
  return bar.flatMap(({ instrument, at, length, pitches }) => {
    // Rolled whatever the tension, so that a note which is lost at one Dread is lost at any higher.
    const [luck, slip, unevenness] = [dice.between(0, 1), dice.between(-1, 1), dice.between(0, 1)];
    if (score.instruments[instrument]?.layer === 'fight' && !tension.isFight) return [];
    // The first beat is lost half as often, so the pulse outlives the tune.
    if (luck * (at === 0 ? 2 : 1) < fear * DREAD.lostShare) return [];

    // Each instrument has its own place in the swing, so they part from each other as well as from the key.
    const swing = Math.sin(((count + at) / DRIFT_BARS) * 2 * Math.PI + instrument * 2.4) - 0.3;
    const offset = fear * (swing * DREAD.driftSemitones + slip * DREAD.slipSemitones);
    return {
      instrument,
      at: at * score.barSeconds,
      seconds: length * score.barSeconds,
      hertz: pitches.map((pitch) => hertzOf(pitch + offset)),
      strength: (at === 0 ? STRENGTH.onTheBar : STRENGTH.offIt) - unevenness * STRENGTH.unevenness,
    };
  });
}
