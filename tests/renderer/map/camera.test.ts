import { expect, it } from 'vitest';
import { shiftIntoView, zoomRange, zoomToFit } from '../../../src-renderer/map/camera';

const FRAME = { width: 500, height: 300 };
const SMALL = { width: 100, height: 100 };
const VAST = { width: 2500, height: 2000 };

it('fits a floor to its frame, and does not blow up a small one', () => {
  expect([zoomToFit(VAST, FRAME), zoomToFit(SMALL, FRAME)]).toEqual([0.15, 1.15]);
});

it('lets any floor be seen whole', () => {
  expect([zoomRange(VAST, FRAME)[0], zoomRange(SMALL, FRAME)[0]]).toEqual([0.15, 0.5]);
});

it('moves only as far as it must to show a room', () => {
  expect([-30, 200, 480].map((start) => shiftIntoView(start, 60, 500))).toEqual([30, 0, -40]);
});
