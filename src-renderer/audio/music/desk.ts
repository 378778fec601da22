import type { Instrument } from '../../../src-shared/views/audio';
import type { Stroke } from './performance';
import {
  BiquadFilter,
  type FeedbackDelay,
  FMSynth,
  MembraneSynth,
  NoiseSynth,
  Panner,
  type Reverb,
  Synth,
} from './tone';

/** One instrument's voices. They are made as they are needed, since even a silent one costs time. */
export interface Desk {
  /** Its `at` is the context's time. */
  readonly strike: (stroke: Stroke) => void;
  readonly dispose: () => void;
}

interface Voice {
  readonly synth: Synth | FMSynth | MembraneSynth | NoiseSynth;
  struckAt: number;
  silentAt: number;
}

/** A note is let go a little early, so that the same note twice is heard as two. */
const HELD_SHARE = 0.94;
/** Tone's FM voice is this much quieter than its others. */
const BELL_MAKEUP_DECIBELS = 10;

function createSynth(instrument: Instrument): Voice['synth'] {
  const { type, harmonics, attack, decay, sustain, release, volume } = instrument;
  const envelope = { attack, decay, sustain, release };
  const oscillator = { type: 'custom', partials: harmonics } as const;
  switch (type) {
    case 'tone':
      return new Synth({ oscillator, envelope, volume });
    case 'bell':
      return new FMSynth({
        oscillator,
        envelope,
        volume: volume + BELL_MAKEUP_DECIBELS,
        harmonicity: instrument.ratio,
        modulationIndex: instrument.depth,
        modulation: { type: 'sine' },
        modulationEnvelope: { attack: 0.001, decay, sustain: 0.1, release },
      });
    case 'drum':
      return new MembraneSynth({
        oscillator,
        envelope: { ...envelope, attackCurve: 'linear' },
        volume,
        octaves: 3,
        pitchDecay: 0.04,
      });
    case 'noise':
      return new NoiseSynth({ envelope, volume });
  }
}

export function createDesk(instrument: Instrument, mostVoices: number, room: Reverb | FeedbackDelay): Desk {
  const { cutoff, pan, attack, decay, sustain, release } = instrument;
  const panner = new Panner(pan).connect(room);
  const filter = new BiquadFilter(cutoff, 'lowpass').connect(panner);
  const voices: Voice[] = [];

  function freeVoice(time: number): Voice {
    const [quietest] = voices
      .filter(({ struckAt }) => struckAt < time)
      .sort((a, b) => a.silentAt - b.silentAt);
    if (quietest && (quietest.silentAt <= time || voices.length >= mostVoices)) return quietest;
    const voice = { synth: createSynth(instrument).connect(filter), struckAt: time, silentAt: time };
    voices.push(voice);
    return voice;
  }

  return {
    strike({ at, seconds, hertz, strength }) {
      const held = seconds * HELD_SHARE;
      // A release falls fast at first, so its second half is too faint to be missed.
      const heard = Math.min(held + release / 2, sustain === 0 ? attack + decay : Infinity);
      for (const pitch of hertz) {
        const voice = freeVoice(at);
        voice.struckAt = at;
        voice.silentAt = at + heard;
        if (voice.synth instanceof NoiseSynth) voice.synth.triggerAttackRelease(held, at, strength);
        else voice.synth.triggerAttackRelease(pitch, held, at, strength);
      }
    },
    dispose() {
      for (const node of [...voices.map(({ synth }) => synth), filter, panner]) node.dispose();
    },
  };
}
