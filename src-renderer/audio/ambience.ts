import { CRACKLE, DRIP, HEARTBEAT } from './effects';
import type { Mixer } from './mixer';
import { sound } from './voices';

export interface Mood {
  /** Whose air is heard. A pack's own recording leaves nothing of the game's but the heart. */
  readonly air: 'underground' | 'open' | 'recorded';
  /** The drone has a key of its own, so it gives way to music. */
  readonly isUnderMusic: boolean;
  /** From 0 to 1. */
  readonly dread: number;
}

const HEART_HEARD_FROM = 0.4;
const ROOT_HERTZ = 55;
const GLIDE_SECONDS = 1.5;
const DRONE_GAIN = 0.11;
const WIND_GAINS: Record<Mood['air'], number> = { underground: 0.15, open: 0.5, recorded: 0 };

/** Null while Dread is too low for the heart to be heard. */
export function heartbeatAt(dread: number): { beatsPerMinute: number; strength: number } | null {
  if (dread < HEART_HEARD_FROM) return null;
  const rise = (dread - HEART_HEARD_FROM) / (1 - HEART_HEARD_FROM);
  return { beatsPerMinute: 54 + rise * 66, strength: 0.3 + rise * 0.7 };
}

function startWind({ context, noise, ambience }: Mixer): GainNode {
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const band = new BiquadFilterNode(context, { type: 'bandpass', frequency: 340, Q: 2.5 });
  const gusts = new OscillatorNode(context, { frequency: 0.09 });
  const level = new GainNode(context, { gain: 0 });
  gusts.connect(new GainNode(context, { gain: 150 })).connect(band.frequency);
  source.connect(band).connect(level).connect(ambience);
  source.start();
  gusts.start();
  return level;
}

/** A root and a fifth. Dread flattens the fifth toward a tritone, and opens the filter over both. */
function startDrone({ context, ambience }: Mixer): {
  fifth: OscillatorNode;
  filter: BiquadFilterNode;
  level: GainNode;
} {
  const filter = new BiquadFilterNode(context, { frequency: 140 });
  const pipe = (frequency: number): OscillatorNode => {
    const oscillator = new OscillatorNode(context, { type: 'sawtooth', frequency });
    oscillator.connect(filter);
    oscillator.start();
    return oscillator;
  };
  pipe(ROOT_HERTZ);
  pipe(ROOT_HERTZ * 2.006);
  const level = new GainNode(context, { gain: 0 });
  filter.connect(level).connect(ambience);
  return { fifth: pipe(ROOT_HERTZ * 3), filter, level };
}

/** Starts the sounds that never stop. Returns the way to change their mood. */
export function startAmbience(mixer: Mixer): (mood: Mood) => void {
  const wind = startWind(mixer);
  const { fifth, filter, level } = startDrone(mixer);
  let mood: Mood = { air: 'recorded', isUnderMusic: true, dread: 0 };

  function beat(): void {
    const heart = heartbeatAt(mood.dread);
    if (heart)
      sound(
        mixer,
        mixer.ambience,
        HEARTBEAT.map((voice) => ({ ...voice, gain: voice.gain * heart.strength })),
      );
    setTimeout(beat, 60_000 / (heart?.beatsPerMinute ?? 60));
  }

  function stir(): void {
    if (mood.air !== 'recorded') sound(mixer, mixer.ambience, mood.air === 'open' ? CRACKLE : DRIP);
    setTimeout(stir, (mood.air === 'open' ? 1100 : 9000) * (0.1 + Math.random()));
  }

  beat();
  stir();
  return (next) => {
    if (next.dread === mood.dread && next.air === mood.air && next.isUnderMusic === mood.isUnderMusic) return;
    mood = next;
    const glide = (parameter: AudioParam, value: number): AudioParam =>
      parameter.setTargetAtTime(value, mixer.context.currentTime, GLIDE_SECONDS);
    glide(wind.gain, WIND_GAINS[mood.air]);
    glide(level.gain, mood.isUnderMusic || mood.air === 'recorded' ? 0 : DRONE_GAIN);
    glide(fifth.detune, -100 * mood.dread ** 2);
    glide(filter.frequency, (mood.air === 'underground' ? 200 : 120) + mood.dread * 380);
  };
}
