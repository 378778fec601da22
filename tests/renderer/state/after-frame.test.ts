import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { afterFrame, catchUp } from '../../../src-renderer/state/after-frame';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (draw: () => void) => setTimeout(draw, 16));
});
afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('runs work after the frame, unless it was cancelled', () => {
  const [kept, cancelled] = [vi.fn(), vi.fn()];
  afterFrame(kept);
  afterFrame(cancelled)();
  vi.advanceTimersByTime(16);
  expect(kept).not.toHaveBeenCalled();
  vi.runAllTimers();
  expect([kept.mock.calls.length, cancelled.mock.calls.length]).toEqual([1, 0]);
});

it('runs work at once for whoever must catch up, and not again', () => {
  const work = vi.fn();
  afterFrame(work);
  catchUp();
  expect(work).toHaveBeenCalledOnce();
  vi.runAllTimers();
  expect(work).toHaveBeenCalledOnce();
});

it('reports work that fails, and runs the rest', () => {
  const [fault, report, rest] = [new Error('no sound card'), vi.fn(), vi.fn()];
  vi.stubGlobal('reportError', report);
  afterFrame(() => {
    throw fault;
  });
  afterFrame(rest);
  vi.runAllTimers();
  expect(report).toHaveBeenCalledWith(fault);
  expect(rest).toHaveBeenCalledOnce();
});
