import {
  type Cell,
  isCompassPoint,
  liesToward,
  OPPOSITE_DIRECTION,
  STEP_TOWARD,
} from '../../src-shared/compass';
import type { MapLink } from '../../src-shared/views/floor-map';
import type { Direction } from '../../src-shared/vocabulary';

/** From the middle of a room to its side, in cells. */
const HALF_ROOM = 0.33;
const LOOP_REACH = 0.22;
const LOOP_SPREAD = 0.16;

/** A cubic curve. */
export type Course = readonly [start: Cell, Cell, Cell, end: Cell];

/** Where on a room its own door is drawn, if the compass does not say. */
const SIDES = { up: 'northwest', down: 'southeast', in: 'southwest', out: 'northeast' } as const;

function unit({ x, y }: Cell): Cell {
  const length = Math.hypot(x, y) || 1;
  return { x: x / length, y: y / length };
}

export function moved(origin: Cell, along: Cell, forward: number, aside = 0): Cell {
  return {
    x: origin.x + along.x * forward - along.y * aside,
    y: origin.y + along.y * forward + along.x * aside,
  };
}

/** Where a line from a room's middle leaves its square. */
function edgeOf(room: Cell, heading: Cell): Cell {
  return moved(room, heading, HALF_ROOM / (Math.max(Math.abs(heading.x), Math.abs(heading.y)) || 1));
}

function loopAt(room: Cell, direction: Direction | null): Course {
  const out = unit(STEP_TOWARD[isCompassPoint(direction) ? direction : SIDES[direction ?? 'down']]);
  const edge = edgeOf(room, out);
  return [
    moved(edge, out, -0.04, -0.06),
    moved(edge, out, LOOP_REACH, -LOOP_SPREAD),
    moved(edge, out, LOOP_REACH, LOOP_SPREAD),
    moved(edge, out, -0.04, 0.06),
  ];
}

function isStraightOn({ direction, back }: MapLink, from: Cell, to: Cell): boolean {
  const isTrue = (way: Direction | null, near: Cell, far: Cell): boolean =>
    !isCompassPoint(way) || liesToward(near, far, way);
  return (
    isTrue(direction, from, to) && isTrue(back ?? (direction && OPPOSITE_DIRECTION[direction]), to, from)
  );
}

/**
 * A link leaves each room on the side that its direction names. One that would cross another room, or lie on another link,
 * bows, so that it does not seem to join what it passes.
 */
export function courseOf(link: MapLink, from: Cell, to: Cell, isTaken: (cell: Cell) => boolean): Course {
  if (link.from === link.to) return loopAt(from, link.direction);
  const span = { x: to.x - from.x, y: to.y - from.y };
  const [length, along] = [Math.hypot(span.x, span.y), unit(span)];
  const isStraight = isStraightOn(link, from, to);
  const headingOf = (way: Direction | null, otherwise: Cell): Cell =>
    isCompassPoint(way) && !isStraight ? unit(STEP_TOWARD[way]) : otherwise;
  const [out, home] = [
    headingOf(link.direction, along),
    headingOf(link.back, moved({ x: 0, y: 0 }, along, -1)),
  ];
  const [start, end] = [edgeOf(from, out), edgeOf(to, home)];

  const passed = Array.from({ length: Math.ceil(length) - 1 }, (_, index) => moved(from, along, index + 1));
  const crossesRoom = passed.some(({ x, y }) => {
    const cell = { x: Math.round(x), y: Math.round(y) };
    const isEnd = [from, to].some((room) => room.x === cell.x && room.y === cell.y);
    return !isEnd && isTaken(cell) && Math.hypot(cell.x - x, cell.y - y) < HALF_ROOM;
  });
  const lane = link.lane ?? 0;
  // A door that turns its back on the other room must also go round its own.
  const turnsAway = out.x * along.x + out.y * along.y < -0.9 || home.x * along.x + home.y * along.y > 0.9;
  const bow =
    (crossesRoom && isStraight ? 0.67 : 0) +
    (turnsAway ? 0.8 : 0) +
    (isStraight ? Math.ceil(lane / 2) * 0.3 * (-1) ** lane : 0);
  const reach = isStraight ? Math.max(0, length - 2 * HALF_ROOM) / 4 : Math.min(1.2, 0.25 + length / 5);
  const bowed = (point: Cell): Cell => moved(point, along, 0, bow);
  return [start, bowed(moved(start, out, reach)), bowed(moved(end, home, reach)), end];
}

/** The middle of a course, and its heading there. */
export function middleOf([a, b, c, d]: Course): { readonly at: Cell; readonly along: Cell } {
  return {
    at: { x: (a.x + 3 * (b.x + c.x) + d.x) / 8, y: (a.y + 3 * (b.y + c.y) + d.y) / 8 },
    along: unit({ x: d.x + c.x - b.x - a.x, y: d.y + c.y - b.y - a.y }),
  };
}
