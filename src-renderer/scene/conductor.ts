import { isHushed } from '../game/hush';
import { PULSE_MS } from './pulse';

/** Passing animations, such as a blow's, move on each pulse and once between. */
const BEAT_MS = PULSE_MS / 2;

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|basic render/i;

const beginnings = new WeakMap<Animation, number>();

function advance(animation: Animation, now: number): void {
  if (animation.playState === 'finished') return;
  const length = Number(animation.effect?.getComputedTiming().endTime ?? 0);
  const beginning = beginnings.get(animation) ?? now - Math.max(Number(animation.currentTime), BEAT_MS);
  beginnings.set(animation, beginning);

  // All that are endless step together, so that the beat between two pulses draws nothing.
  const time = length === Infinity ? (Math.floor(now / PULSE_MS) + 0.5) * PULSE_MS : now - beginning;
  if (animation.playState === 'running') animation.pause();
  if (time >= length) animation.finish();
  else if (Math.abs(Number(animation.currentTime) - time) > 1) animation.currentTime = time;
}

function beat(): void {
  if (isHushed.get()) return;
  const now = performance.now();
  for (const animation of document.getAnimations()) advance(animation, now);
}

function hasGraphicsCard(): boolean {
  const context = new OffscreenCanvas(1, 1).getContext('webgl');
  if (!context) return false;
  const details = context.getExtension('WEBGL_debug_renderer_info');
  const name = String(context.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  context.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE_RENDERERS.test(name);
}

/**
 * Without a graphics card, the browser's sixty frames a second take most of a core, and the frame that answers a key
 * queues behind them. There the page moves its animations itself: less often, and not at all during a hush.
 */
export function conductAnimationsWithoutGpu(): void {
  if (hasGraphicsCard()) return;
  document.documentElement.dataset.conducted = '';
  setInterval(beat, BEAT_MS);
}
