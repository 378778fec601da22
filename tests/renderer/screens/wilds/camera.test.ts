import { expect, it } from 'vitest';
import { areaAround, focusOf, patchesIn } from '../../../../src-renderer/screens/wilds/camera';

const FRAME = { columns: 46, rows: 22 };
const tiles = Array(66).fill('.'.repeat(105));
const footprint = { x: 40, y: 20, width: 40, height: 26 };
const ruins = { footprint, breach: [41, 33] as const, keep: footprint, outbuildings: [] };

it('keeps the hero in the middle of open country', () => {
  expect(focusOf({ hero: [25, 50], ruins, tiles }, FRAME)).toEqual([25.5, 50.5]);
});

it('shows three tiles of mist past a border, and no more', () => {
  expect(focusOf({ hero: [0, 65], ruins, tiles }, FRAME)).toEqual([20, 58]);
});

it('leans toward a stronghold, but never so far as to lose the hero', () => {
  const [x, y] = focusOf({ hero: [32, 12], ruins, tiles }, FRAME);
  expect([x - 32.5, y - 12.5]).toEqual([20, 8]);
});

it('covers the frame with whole patches, and paints none north or west of the chunk', () => {
  const area = areaAround([[3.5, 3.5]], FRAME);
  expect(area).toEqual({ x: -27, y: -9, width: 63, height: 27 });
  expect(
    patchesIn(area)
      .map(({ x, y }) => `${x},${y}`)
      .join(' '),
  ).toBe('0,0 9,0 18,0 27,0 0,9 9,9 18,9 27,9');
});
