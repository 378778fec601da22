import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { hushDuring } from '../../../src-renderer/game/hush';
import { conductAnimationsWithoutGpu } from '../../../src-renderer/scene/conductor';

function animationOf(endTime: number, playState = 'paused') {
  const animation = {
    playState,
    currentTime: 0,
    effect: { getComputedTiming: () => ({ endTime }) },
    pause: () => (animation.playState = 'paused'),
    cancel: () => (animation.playState = 'idle'),
    finish: () => (animation.playState = 'finished'),
  };
  return animation;
}

function openPage(renderer: string | null, animations: object[]) {
  const context = renderer && { getExtension: () => null, getParameter: () => renderer };
  vi.stubGlobal(
    'OffscreenCanvas',
    class {
      getContext = () => context;
    },
  );
  vi.stubGlobal('requestAnimationFrame', (draw: () => void) => setTimeout(draw, 16));
  const body = { toggleAttribute: vi.fn() };
  vi.stubGlobal('document', { body, documentElement: { dataset: {} }, getAnimations: () => animations });
  conductAnimationsWithoutGpu();
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('leaves animations to the browser where there is a graphics card', () => {
  const blow = animationOf(300, 'running');
  openPage('AMD Custom GPU 0405 (radeonsi)', [blow]);
  vi.advanceTimersByTime(1000);
  expect(blow).toMatchObject({ playState: 'running', currentTime: 0 });
});

it.each([null, 'ANGLE (Google, SwiftShader driver)', 'llvmpipe (LLVM 15.0.6)'])(
  'plays a passing animation to its end with the renderer %s',
  (renderer) => {
    const blow = animationOf(300, 'running');
    openPage(renderer, [blow]);
    vi.advanceTimersByTime(210);
    expect(blow.playState).toBe('paused');
    expect(blow.currentTime).toBeCloseTo(205, -1);
    vi.advanceTimersByTime(150);
    expect(blow.playState).toBe('finished');
  },
);

it('cancels an animation whose element leaves the page, or the browser would hold both for ever', () => {
  const [lunge, blow] = [animationOf(300, 'running'), animationOf(300, 'running')];
  const animations = [blow, lunge];
  openPage(null, animations);
  vi.advanceTimersByTime(100);
  animations.pop();
  vi.advanceTimersByTime(50);
  expect([lunge.playState, blow.playState]).toEqual(['idle', 'paused']);
});

it('steps endless animations together, a dozen times a second, whenever they began', () => {
  const [flame, eye] = [animationOf(Infinity), animationOf(Infinity)];
  const animations = [flame];
  openPage(null, animations);
  vi.advanceTimersByTime(520);
  animations.push(eye);

  const times = new Set();
  for (let elapsed = 0; elapsed < 10_000; elapsed += 10) {
    vi.advanceTimersByTime(10);
    times.add(flame.currentTime);
  }
  expect(eye.currentTime).toBe(flame.currentTime);
  expect(times.size).toBeCloseTo(120, -1);
});

it('moves nothing until every answer is on screen, and then makes up the time', async () => {
  const flame = animationOf(Infinity);
  openPage(null, [flame]);
  const answerIn = (wait: number) => new Promise<void>((resolve) => setTimeout(resolve, wait));
  void hushDuring(answerIn(100));
  void hushDuring(answerIn(180));

  await vi.advanceTimersByTimeAsync(200);
  expect(flame.currentTime).toBe(0);
  await vi.advanceTimersByTimeAsync(100);
  expect(flame.currentTime).toBeGreaterThan(200);
});

it('lets a hint fade in under a held key, though the hush never lifts', async () => {
  const hint = animationOf(300);
  openPage(null, [hint]);
  void hushDuring(new Promise((resolve) => setTimeout(resolve, 1000)));

  await vi.advanceTimersByTimeAsync(700);
  expect(hint.playState).toBe('finished');
  await vi.advanceTimersByTimeAsync(400);
});
