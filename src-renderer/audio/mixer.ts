import type { Preferences } from '../../src-shared/preferences';

export interface Mixer {
  readonly context: AudioContext;
  readonly ambience: GainNode;
  readonly effects: GainNode;
  /** Two seconds of white noise, from which wind, blows and footsteps are all cut. */
  readonly noise: AudioBuffer;
}

const ECHO_SECONDS = 0.19;

/** A dull, fading repeat is enough to put a sound under a stone vault. */
function addEcho(context: AudioContext, source: AudioNode, output: AudioNode): void {
  const delay = new DelayNode(context, { delayTime: ECHO_SECONDS });
  const fade = new GainNode(context, { gain: 0.27 });
  source
    .connect(delay)
    .connect(new BiquadFilterNode(context, { frequency: 1400 }))
    .connect(fade)
    .connect(delay);
  fade.connect(output);
}

export function createMixer(): Mixer {
  const context = new AudioContext();
  const limiter = new DynamicsCompressorNode(context);
  const [ambience, effects] = [new GainNode(context, { gain: 0 }), new GainNode(context, { gain: 0 })];
  ambience.connect(limiter);
  effects.connect(limiter);
  addEcho(context, effects, limiter);
  limiter.connect(context.destination);

  const noise = context.createBuffer(1, context.sampleRate * 2, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, ambience, effects, noise };
}

/** Sets the volumes, and stops the sound altogether while it is muted or the window is hidden. */
export function adjustMixer({ context, ambience, effects }: Mixer, settings: Preferences): void {
  // Loudness is heard on a curve, so the sliders are squared.
  const level = (percent: number): number => ((percent / 100) * (settings.masterVolume / 100)) ** 2;
  ambience.gain.setTargetAtTime(level(settings.ambienceVolume), context.currentTime, 0.05);
  effects.gain.setTargetAtTime(level(settings.effectsVolume), context.currentTime, 0.05);
  const silent = settings.muted || settings.masterVolume === 0 || document.hidden;
  void (silent ? context.suspend() : context.resume());
}
