import type { Preferences } from '../../../src-shared/preferences';
import type { Score } from '../../../src-shared/views/audio';
import { type Band, createBand, SAMPLE_RATE } from './band';
import type { Tension } from './performance';
import { Context, Gain, setContext } from './tone';

export interface Direction {
  /** From 0 to 1. */
  readonly level: number;
  readonly tension: Tension;
  readonly effects: NonNullable<Preferences['effects']>;
}

export interface Player {
  readonly direct: (direction: Direction) => void;
  /** Fades out what was playing. The score that is playing already goes on undisturbed. */
  readonly play: (score: Score | null) => void;
}

const TICK_SECONDS = 0.2;
/** Notes are handed over this early, so that a busy page does not make them late. */
const LEAD_SECONDS = 0.7;
const FADE_SECONDS = 1.2;

export function createPlayer(): Player {
  const audio = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'playback' });
  const context = new Context({ context: audio, clockSource: 'timeout', updateInterval: TICK_SECONDS });
  setContext(context);
  const volume = new Gain(0).connect(audio.destination);
  let direction: Direction = { level: 0, tension: { dread: 0, isFight: false }, effects: 'fewer' };
  let playing: { band: Band; signature: string } | null = null;

  context.on('tick', () => playing?.band.playUntil(audio.currentTime + LEAD_SECONDS, direction.tension));

  function dismiss(band: Band): void {
    band.output.gain.rampTo(0, FADE_SECONDS);
    context.setTimeout(() => {
      band.dispose();
      if (!playing) void audio.suspend();
    }, FADE_SECONDS + TICK_SECONDS);
  }

  return {
    direct(next) {
      if (next.level !== direction.level) volume.gain.rampTo(next.level, 0.1);
      direction = next;
      if (playing) void audio.resume();
    },
    play(score) {
      const signature = JSON.stringify([score, direction.effects]);
      if (signature === playing?.signature) return;
      if (playing) dismiss(playing.band);
      playing = score && {
        band: createBand(score, direction.effects, audio.currentTime + FADE_SECONDS / 2),
        signature,
      };
      playing?.band.output.connect(volume);
      if (playing) void audio.resume();
    },
  };
}
