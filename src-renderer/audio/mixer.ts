import type { Preferences } from '../../src-shared/preferences';

export interface Mixer {
  readonly context: AudioContext;
  /** For a pack's recorded music. Scores have a context of their own. */
  readonly music: GainNode;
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
  function channel(): GainNode {
    const gain = new GainNode(context, { gain: 0 });
    gain.connect(limiter);
    return gain;
  }
  const [music, ambience, effects] = [channel(), channel(), channel()];
  addEcho(context, effects, limiter);
  limiter.connect(context.destination);

  const noise = context.createBuffer(1, context.sampleRate * 2, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, music, ambience, effects, noise };
}

function isSilent({ muted, masterVolume }: Preferences): boolean {
  return muted || masterVolume === 0 || document.hidden;
}

/** From 0 to 1. Loudness is heard on a curve, so the sliders are squared. */
export function levelOf(
  settings: Preferences,
  slider: 'musicVolume' | 'ambienceVolume' | 'effectsVolume',
): number {
  return isSilent(settings) ? 0 : ((settings[slider] / 100) * (settings.masterVolume / 100)) ** 2;
}

/** Sets the volumes, and stops the sound altogether while it is muted or the window is hidden. */
export function adjustMixer({ context, music, ambience, effects }: Mixer, settings: Preferences): void {
  music.gain.setTargetAtTime(levelOf(settings, 'musicVolume'), context.currentTime, 0.05);
  ambience.gain.setTargetAtTime(levelOf(settings, 'ambienceVolume'), context.currentTime, 0.05);
  effects.gain.setTargetAtTime(levelOf(settings, 'effectsVolume'), context.currentTime, 0.05);
  void (isSilent(settings) ? context.suspend() : context.resume());
}
