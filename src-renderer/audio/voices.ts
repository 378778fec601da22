import type { Mixer } from './mixer';

/** One short sound: a tone, or a band of noise, that slides between two pitches as it dies away. */
export interface Voice {
  readonly wave: 'sine' | 'triangle' | 'sawtooth' | 'noise';
  readonly hertz: readonly [number, number];
  readonly seconds: number;
  readonly gain: number;
  readonly delay?: number;
  /** The seconds that it takes to grow loud. Left out, it is struck. */
  readonly swell?: number;
}

const ATTACK_SECONDS = 0.008;

function sourceOf(
  { context, noise }: Mixer,
  { wave }: Voice,
): [AudioScheduledSourceNode, AudioNode, AudioParam] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return [oscillator, oscillator, oscillator.frequency];
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const band = new BiquadFilterNode(context, { type: 'bandpass', Q: 1.2 });
  source.connect(band);
  return [source, band, band.frequency];
}

export function sound(mixer: Mixer, output: AudioNode, voices: readonly Voice[]): void {
  const { context } = mixer;
  // Time stands still in a stopped context, where voices would pile up and all play on waking.
  if (context.state !== 'running') return;
  const detune = 0.95 + Math.random() * 0.1;
  for (const voice of voices) {
    const start = context.currentTime + (voice.delay ?? 0);
    const end = start + voice.seconds;
    const [source, last, pitch] = sourceOf(mixer, voice);
    const envelope = new GainNode(context, { gain: 0 });
    pitch
      .setValueAtTime(voice.hertz[0] * detune, start)
      .exponentialRampToValueAtTime(voice.hertz[1] * detune, end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(voice.gain, start + (voice.swell ?? ATTACK_SECONDS))
      .exponentialRampToValueAtTime(0.001, end);
    last.connect(envelope).connect(output);
    source.onended = () => {
      envelope.disconnect();
    };
    source.start(start);
    source.stop(end);
  }
}
