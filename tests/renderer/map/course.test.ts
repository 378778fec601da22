import { expect, it } from 'vitest';
import { courseOf, middleOf } from '../../../src-renderer/map/course';
import { STEP_TOWARD } from '../../../src-shared/compass';
import { COMPASS_POINTS, DIRECTIONS } from '../../../src-shared/vocabulary';

const HOME = { x: 0, y: 0 };
const link = (fields: object): any => ({ from: 'a', to: 'b', direction: 'east', back: 'west', ...fields });
const sideOf = ({ x, y }, room) => ({
  x: Math.sign(Math.round((x - room.x) * 9)) + 0,
  y: Math.sign(Math.round((y - room.y) * 9)) + 0,
});
const never = () => false;

it('leaves and enters each room on the side that its door names', () => {
  const far = { x: 2, y: 0 };
  for (const direction of COMPASS_POINTS) {
    for (const back of COMPASS_POINTS) {
      const [start, , , end] = courseOf(link({ direction, back }), HOME, far, never);
      expect([sideOf(start, HOME), sideOf(end, far)]).toEqual([STEP_TOWARD[direction], STEP_TOWARD[back]]);
    }
  }
});

it('runs straight unless a room or another link is in the way', () => {
  const aside = (fields: object, isTaken = never) =>
    Math.abs(middleOf(courseOf(link(fields), HOME, { x: 2, y: 0 }, isTaken)).at.y);
  expect(aside({})).toBe(0);
  expect(aside({}, () => true)).toBeGreaterThan(0.4);
  expect(aside({ lane: 1 })).toBeGreaterThan(0.15);
});

it('draws a door to its own room as a loop outside it', () => {
  for (const direction of [...DIRECTIONS, null]) {
    const { x, y } = middleOf(courseOf(link({ to: 'a', direction }), HOME, HOME, never)).at;
    expect(Math.max(Math.abs(x), Math.abs(y))).toBeGreaterThan(0.4);
  }
});
