import { isHushed } from '../game/hush';
import { PULSE_MS } from './pulse';

/** Passing animations, such as a blow's, move on each pulse and once between. */
const BEAT_MS = PULSE_MS / 2;
/** Under a held key one hush runs into the next, and a hint that fades in must still be seen. */
const LONGEST_REST_MS = 250;

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|basic render/i;

const beginnings = new Map<Animation, number>();
let lastFreeBeat = 0;

function timeOf(animation: Animation, length: number, now: number): number {
  // All that are endless step together, so that the beat between two pulses draws nothing.
  if (length === Infinity) return (Math.floor(now / PULSE_MS) + 0.5) * PULSE_MS;
  const beginning = beginnings.get(animation) ?? now - Math.max(Number(animation.currentTime), BEAT_MS);
  beginnings.set(animation, beginning);
  return now - beginning;
}

/** Asking about an animation just after moving another recomputes the page's styles, so the move is made later. */
function planMove(animation: Animation, now: number): (() => void) | null {
  const { playState, currentTime, effect } = animation;
  if (playState === 'finished') return null;
  const length = Number(effect?.getComputedTiming().endTime ?? 0);
  const time = timeOf(animation, length, now);
  if (time >= length) return () => animation.finish();
  if (playState === 'paused' && Math.abs(Number(currentTime) - time) < 1) return null;
  return () => {
    if (playState === 'running') animation.pause();
    animation.currentTime = time;
  };
}

/** A paused animation never ends by itself, and would keep an element that has left the page in memory for ever. */
function dismissAllBut(present: readonly Animation[]): void {
  for (const animation of beginnings.keys()) {
    if (present.includes(animation)) continue;
    if (animation.playState === 'paused') animation.cancel();
    beginnings.delete(animation);
  }
}

function beat(): void {
  const now = performance.now();
  if (!isHushed.get()) lastFreeBeat = now;
  else if (now - lastFreeBeat < LONGEST_REST_MS) return;
  const animations = document.getAnimations();
  const moves = animations.map((animation) => planMove(animation, now));
  dismissAllBut(animations);
  for (const move of moves) move?.();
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
  lastFreeBeat = performance.now();
  setInterval(beat, BEAT_MS);
}
