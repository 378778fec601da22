import type { Instrument } from '../../../src-shared/views/audio';
import { createDice } from '../../scene/dice';
import type { Stroke } from './performance';
import {
  BiquadFilter,
  type Context,
  type FeedbackDelay,
  Gain,
  Panner,
  type Reverb,
  ToneBufferSource,
  ToneOscillatorNode,
} from './tone';

/** One instrument. Each note has nodes of its own, since Tone's ready-made synths take time even while they are silent. */
export interface Desk {
  /** Its `at` is the context's time. */
  readonly strike: (stroke: Stroke) => void;
  readonly dispose: () => void;
}

/** The first source is heard. Any other part shapes it. */
interface Voice {
  readonly sources: readonly [ToneOscillatorNode | ToneBufferSource, ...ToneOscillatorNode[]];
  readonly parts: readonly Gain[];
}

type VoiceMaker = (hertz: number, at: number) => Voice;

/** A note is let go a little early, so that the same note twice is heard as two. */
const HELD_SHARE = 0.94;
/** A fall of this many time constants leaves under a hundredth. */
const FALLS = 5;
const CUT_SECONDS = 0.05;
const DRUM = { startsAt: 3, fallSeconds: 0.05 };
const NOISE_SECONDS = 2;

type Maker = Pick<Context, 'createBuffer' | 'createPeriodicWave' | 'sampleRate'>;

function noiseMaker(context: Maker): VoiceMaker {
  const dice = createDice('noise');
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => dice.between(-1, 1)),
    0,
  );
  return () => ({ sources: [new ToneBufferSource({ url: buffer, loop: true })], parts: [] });
}

function pitchedMaker(context: Maker, { type, harmonics, ratio, depth, decay }: Instrument): VoiceMaker {
  const wave = context.createPeriodicWave(
    new Float32Array(harmonics.length + 1),
    Float32Array.of(0, ...harmonics),
  );
  const highest = context.sampleRate / 2;
  return (hertz, at) => {
    const source = new ToneOscillatorNode({ frequency: hertz }).setPeriodicWave(wave);
    if (type === 'drum')
      source.frequency
        .setValueAtTime(hertz * DRUM.startsAt, at)
        .exponentialRampToValueAtTime(hertz, at + DRUM.fallSeconds);
    if (type !== 'bell') return { sources: [source], parts: [] };

    const clang = new Gain(hertz * ratio * depth).connect(source.frequency);
    clang.gain.setTargetAtTime(0, at, decay / 2);
    return {
      sources: [
        source,
        new ToneOscillatorNode({ frequency: Math.min(highest, hertz * ratio) }).connect(clang),
      ],
      parts: [clang],
    };
  };
}

/** Returns the time at which the note can no longer be heard. */
function shape({ gain }: Gain, instrument: Instrument, { at, seconds, strength }: Stroke): number {
  const { decay, sustain, release, volume } = instrument;
  const held = seconds * HELD_SHARE;
  const attack = Math.min(instrument.attack, held / 2);
  const peak = strength * 10 ** (volume / 20);
  gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(peak, at + attack)
    .setTargetAtTime(peak * sustain, at + attack, decay / FALLS)
    .setTargetAtTime(0, at + held, release / FALLS);
  return at + Math.min(held + release, sustain === 0 ? attack + decay : Infinity);
}

export function createDesk(instrument: Instrument, mostVoices: number, room: Reverb | FeedbackDelay): Desk {
  const panner = new Panner(instrument.pan).connect(room);
  const filter = new BiquadFilter(instrument.cutoff, 'lowpass').connect(panner);
  const makeVoice =
    instrument.type === 'noise' ? noiseMaker(room.context) : pitchedMaker(room.context, instrument);
  let sounding: { sources: Voice['sources']; envelope: Gain; end: number }[] = [];

  function makeRoom(at: number): void {
    sounding = sounding.filter(({ end }) => end > at + CUT_SECONDS);
    const oldest = sounding.length >= mostVoices ? sounding.shift() : undefined;
    oldest?.envelope.gain.cancelScheduledValues(at).setTargetAtTime(0, at, CUT_SECONDS / FALLS);
    oldest?.sources.forEach((source) => source.stop(at + CUT_SECONDS));
  }

  return {
    strike(stroke) {
      for (const hertz of stroke.hertz) {
        makeRoom(stroke.at);
        const { sources, parts } = makeVoice(hertz, stroke.at);
        const envelope = new Gain(0).connect(filter);
        const end = shape(envelope, instrument, stroke);
        sources[0].connect(envelope);
        for (const source of sources) {
          // A source disposes of itself once it has called this.
          source.onended = () => [envelope, ...parts].forEach((part) => part.disconnect());
          source.start(stroke.at).stop(end);
        }
        sounding.push({ sources, envelope, end });
      }
    },
    dispose() {
      // The notes that still sound end by themselves, unheard.
      filter.dispose();
      panner.dispose();
    },
  };
}
