import { expect, it } from 'vitest';
import { type Heading, nearestToward } from '../../../src-renderer/input/spatial';

const box = (left: number, top: number, width = 100) => ({
  left,
  top,
  right: left + width,
  bottom: top + 40,
});

const SCREEN = {
  first: box(0, 0),
  second: box(110, 0),
  farInRow: box(400, 0),
  wideBelow: box(0, 50, 210),
  nearButAside: box(220, 90),
};

function step(from: keyof typeof SCREEN, heading: Heading) {
  return nearestToward(heading, SCREEN[from], Object.entries(SCREEN), ([, each]) => each)?.[0];
}

it('keeps to the row though something nearer lies aside', () => {
  expect(step('second', 'right')).toBe('farInRow');
});

it('goes from a wide control to the first of those above it', () => {
  expect([step('second', 'down'), step('wideBelow', 'up')]).toEqual(['wideBelow', 'first']);
});

it('leaves the row where it has ended, and stays put at the edge', () => {
  expect([step('nearButAside', 'right'), step('first', 'left')]).toEqual(['farInRow', undefined]);
});
