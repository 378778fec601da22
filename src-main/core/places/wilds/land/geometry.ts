import type { Heading, Point } from '../../../../../src-shared/commands/wilds';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

export const OPPOSITE: Readonly<Record<Heading, Heading>> = {
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
};

const OFFSETS: Readonly<Record<Heading, Point>> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
};

export function moved([x, y]: Point, heading: Heading, steps = 1): Point {
  const [east, south] = OFFSETS[heading];
  return [x + east * steps, y + south * steps];
}

/** The heading that brings `from` nearest to `to`. */
export function headingToward(from: Point, to: Point): Heading {
  const east = to[0] - from[0];
  const south = to[1] - from[1];
  if (Math.abs(east) >= Math.abs(south)) return east > 0 ? 'east' : 'west';
  return south > 0 ? 'south' : 'north';
}

export function pointKey([x, y]: Point): string {
  return `${x},${y}`;
}

export function pointOfKey(key: string): Point {
  const [x = 0, y = 0] = key.split(',').map(Number);
  return [x, y];
}

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function manhattan(a: Point, b: Point): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

/** Whether the straight line between two points is no longer than `radius`. */
export function within(a: Point, b: Point, radius: number): boolean {
  const east = a[0] - b[0];
  const south = a[1] - b[1];
  return east * east + south * south <= radius * radius;
}

export function rectAround([x, y]: Point, { width, height }: Size): Rect {
  return { x: x - Math.floor(width / 2), y: y - Math.floor(height / 2), width, height };
}

/** The square of points up to `radius` from a centre, diagonals included. */
export function squareAround([x, y]: Point, radius: number): Rect {
  return grown({ x, y, width: 1, height: 1 }, radius);
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return [x + Math.floor(width / 2), y + Math.floor(height / 2)];
}

export function grown({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function contains(rect: Rect, [x, y]: Point): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function cornersOf({ x, y, width, height }: Rect): Point[] {
  const right = x + width - 1;
  const bottom = y + height - 1;
  return [
    [x, y],
    [right, y],
    [x, bottom],
    [right, bottom],
  ];
}

/** The middle of one of a rectangle's sides. */
export function sideOf(rect: Rect, side: Heading): Point {
  const [x, y] = centreOf(rect);
  const sides: Record<Heading, Point> = {
    north: [x, rect.y],
    east: [rect.x + rect.width - 1, y],
    south: [x, rect.y + rect.height - 1],
    west: [rect.x, y],
  };
  return sides[side];
}

/** Row by row. */
export function pointsIn(rect: Rect): Point[] {
  const points: Point[] = [];
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    for (let x = rect.x; x < rect.x + rect.width; x++) points.push([x, y]);
  }
  return points;
}
