// Runs in the browser: plays a score through the game's own band, faster than time.
import { createBand, SAMPLE_RATE } from '../../src-renderer/audio/music/band';
import type { Tension } from '../../src-renderer/audio/music/performance';
import { Context, setContext } from '../../src-renderer/audio/music/tone';
import type { Score } from '../../src-shared/views/audio';

export interface Take {
  readonly score: Score;
  readonly tension: Tension;
  readonly effects: 'full' | 'fewer';
  readonly seconds: number;
}

export interface Rendering {
  readonly sampleRate: number;
  /** Each channel's 32-bit samples, as a data URL. */
  readonly channels: string[];
}

declare global {
  interface Window {
    renderTake: (take: Take) => Promise<Rendering>;
  }
}

const STEP_SECONDS = 0.5;

function asDataUrl(samples: Float32Array<ArrayBuffer>): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(typeof reader.result === 'string' ? reader.result : '');
    reader.readAsDataURL(new Blob([samples]));
  });
}

window.renderTake = async ({ score, tension, effects, seconds }) => {
  const audio = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const context = new Context({ context: audio, clockSource: 'offline' });
  setContext(context);
  const band = createBand(score, effects, STEP_SECONDS);
  band.output.connect(audio.destination);
  await band.ready;
  // Notes are handed over a little at a time, as they are in play.
  for (let time = 0; time + STEP_SECONDS < seconds; time += STEP_SECONDS) {
    void audio.suspend(time).then(() => {
      context.emit('tick');
      band.playUntil(time + 2 * STEP_SECONDS, tension);
      return audio.resume();
    });
  }
  const buffer = await audio.startRendering();
  band.dispose();
  const channels = await Promise.all([0, 1].map((channel) => asDataUrl(buffer.getChannelData(channel))));
  return { sampleRate: SAMPLE_RATE, channels };
};
