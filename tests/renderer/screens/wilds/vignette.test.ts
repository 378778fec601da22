import { expect, it } from 'vitest';
import { vignetteAt } from '../../../../src-renderer/screens/wilds/paint/vignette';

const frame = { columns: 40, rows: 20 };

it('is clear about the camera, dark a frame away, and closer under Dread', () => {
  const still = { from: [50, 30], to: [50, 30], frame, chill: 0 } as const;
  expect([vignetteAt(still, 50, 30), vignetteAt(still, 90, 30), vignetteAt(still, 50, 5)]).toEqual([0, 1, 1]);
  expect(vignetteAt(still, 65, 30)).toBe(0);
  expect(vignetteAt({ ...still, chill: 1 }, 65, 30)).toBeGreaterThan(0);
});

it('leaves the whole way of a long walk clear', () => {
  const walk = { from: [90, 50], to: [10, 10], frame, chill: 1 } as const;
  expect([vignetteAt(walk, 90, 50), vignetteAt(walk, 50, 30), vignetteAt(walk, 10, 10)]).toEqual([0, 0, 0]);
});
