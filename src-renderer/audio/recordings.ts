import { currentUrl } from '../api';
import type { Mixer } from './mixer';

/** Short sounds are kept unpacked, the latest few. A long one is let go as soon as it ends. */
const KEPT = { count: 48, seconds: 10 };
const FADE_SECONDS = 0.4;
/** How far flat a recording has gone at full Dread. */
const MOST_DETUNE_CENTS = -90;

const kept = new Map<string, Promise<AudioBuffer | null>>();

/** Null for a file that has gone with its pack, or is damaged inside: the game goes on without it. */
async function unpack(context: AudioContext, url: string): Promise<AudioBuffer | null> {
  try {
    return await context.decodeAudioData(await (await fetch(url)).arrayBuffer());
  } catch {
    return null;
  }
}

async function load({ context }: Mixer, soundId: string): Promise<AudioBuffer | null> {
  const url = currentUrl(soundId);
  const loading = kept.get(url) ?? unpack(context, url);
  kept.delete(url);
  kept.set(url, loading);
  for (const oldest of [...kept.keys()].slice(0, -KEPT.count)) kept.delete(oldest);
  const buffer = await loading;
  if (!buffer || buffer.duration > KEPT.seconds) kept.delete(url);
  return buffer;
}

export async function playRecording(mixer: Mixer, soundId: string, delay = 0): Promise<void> {
  const { context, effects } = mixer;
  const buffer = await load(mixer, soundId);
  if (!buffer || context.state !== 'running') return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(effects);
  source.start(context.currentTime + delay);
}

/** Returns the way to say which recording goes round, if any, and at what Dread from 0 to 1. */
export function createLoop(mixer: Mixer, output: AudioNode): (soundId: string | null, dread: number) => void {
  const { context } = mixer;
  let playing: { url: string; source: AudioBufferSourceNode; fade: GainNode } | null = null;

  function begin(soundId: string): NonNullable<typeof playing> {
    const source = new AudioBufferSourceNode(context, { loop: true });
    const fade = new GainNode(context, { gain: 0 });
    void load(mixer, soundId).then((buffer) => {
      if (!buffer || playing?.source !== source) return;
      source.buffer = buffer;
      source.onended = () => fade.disconnect();
      source.connect(fade).connect(output);
      source.start();
      fade.gain.setTargetAtTime(1, context.currentTime, FADE_SECONDS);
    });
    return { url: currentUrl(soundId), source, fade };
  }

  return (soundId, dread) => {
    if (playing && playing.url !== (soundId && currentUrl(soundId))) {
      playing.fade.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
      if (playing.source.buffer) playing.source.stop(context.currentTime + FADE_SECONDS * 5);
      playing = null;
    }
    if (soundId !== null) playing ??= begin(soundId);
    playing?.source.detune.setTargetAtTime(MOST_DETUNE_CENTS * dread ** 2, context.currentTime, 1);
  };
}
