import { expect, it } from 'vitest';
import { confine, frameFloor, reveal, zoomAbout } from '../../../src-renderer/map/camera';

const FRAME = { width: 5, height: 3 };
const VAST = { left: 0, top: 0, right: 24, bottom: 19 };

it('centres a floor that fits, wherever the hero stands', () => {
  expect(frameFloor({ x: 0, y: 0 }, { left: 0, top: 0, right: 4, bottom: 1 }, FRAME, 0.7)).toEqual({
    x: 2,
    y: 0.5,
    zoom: 1,
  });
});

it('follows the hero over a floor that does not, or shows it whole if asked', () => {
  expect(frameFloor({ x: 12, y: 9 }, VAST, FRAME, 0.7)).toEqual({ x: 12, y: 9, zoom: 0.7 });
  expect(frameFloor({ x: 0, y: 0 }, VAST, FRAME, 0).zoom).toBeCloseTo(3 / 20);
});

it('cannot be dragged off the floor', () => {
  expect(confine({ x: -90, y: 90, zoom: 1 }, VAST, FRAME)).toEqual({ x: 2, y: 18, zoom: 1 });
});

it('zooms about the pointer', () => {
  expect(zoomAbout({ x: 10, y: 10, zoom: 1 }, 2, { x: 2, y: 0 })).toEqual({ x: 11, y: 10, zoom: 2 });
});

it('moves only as far as it must to show a room', () => {
  const camera = { x: 10, y: 10, zoom: 1 };
  expect(reveal(camera, { x: 11, y: 10 }, FRAME)).toEqual(camera);
  expect(reveal(camera, { x: 14, y: 10 }, FRAME)).toEqual({ ...camera, x: 12 });
});
