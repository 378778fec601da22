import type { Spot } from '../geometry';

export type Point = readonly [number, number];

export interface Arch {
  readonly x: number;
  readonly base: number;
  readonly width: number;
  readonly height: number;
  /** 0 for a round arch, up to 1 for a lancet. */
  readonly point: number;
}

export function polygon(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  path.closePath();
  return path;
}

export function box(left: number, top: number, width: number, height: number, rounding = 0): Path2D {
  const path = new Path2D();
  path.roundRect(left, top, width, height, rounding);
  return path;
}

export function oval(x: number, y: number, radius: number, radiusDown = radius): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radius, radiusDown, 0, 0, Math.PI * 2);
  return path;
}

const JAMB_STEPS = 4;
const CURVE_STEPS = 7;

/** Points along an arch, from its left foot over its crown to its right foot. */
export function archOutline({ x, base, width, height, point }: Arch): Point[] {
  const half = width / 2;
  const rise = Math.min(height * 0.8, half * (1 + point * 0.45));
  const spring = base - height + rise;
  const sweep = (Math.PI / 2) * (1 - point * 0.35);
  const jamb = Array.from({ length: JAMB_STEPS }, (_, step): Point => [
    half,
    base + ((spring - base) * step) / JAMB_STEPS,
  ]);
  const curve = Array.from({ length: CURVE_STEPS + 1 }, (_, step): Point => {
    const angle = (sweep * step) / CURVE_STEPS;
    const across = (Math.cos(angle) - Math.cos(sweep)) / (1 - Math.cos(sweep));
    return [half * across, spring - (rise * Math.sin(angle)) / Math.sin(sweep)];
  });
  const side = [...jamb, ...curve];
  return [
    ...side.map(([offset, y]): Point => [x - offset, y]),
    ...side
      .toReversed()
      .slice(1)
      .map(([offset, y]): Point => [x + offset, y]),
  ];
}

export function archShape(arch: Arch): Path2D {
  return polygon(archOutline(arch));
}

export function widened(arch: Arch, by: number): Arch {
  return { ...arch, width: arch.width + by * 2, height: arch.height + by };
}

/** An SVG path drawn 100 units high about the middle of its base, set on a spot. */
export function placed(outline: string | Path2D, { x, y, size }: Spot, tilt = 0): Path2D {
  const path = new Path2D();
  path.addPath(
    new Path2D(outline),
    new DOMMatrix()
      .translate(x, y)
      .rotate(tilt)
      .scale(size / 100),
  );
  return path;
}

/** An SVG path and its mirror image, left to right. */
export function paired(outline: string): Path2D {
  const path = new Path2D(outline);
  path.addPath(new Path2D(outline), new DOMMatrix().scale(-1, 1));
  return path;
}

export function segment(fromX: number, fromY: number, toX: number, toY: number): Path2D {
  return new Path2D(`M${fromX} ${fromY}L${toX} ${toY}`);
}

export function around([x, y]: Point, radius: number, turn: number): Point {
  return [x + Math.cos(turn * Math.PI * 2) * radius, y + Math.sin(turn * Math.PI * 2) * radius];
}

/** A closed curve that rounds off each corner of a polygon. */
export function blob(points: readonly Point[]): Path2D {
  const path = new Path2D();
  [...points, ...points.slice(0, 1)].forEach(([x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length] ?? [x, y];
    if (index === 0) path.moveTo((x + nextX) / 2, (y + nextY) / 2);
    else path.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
  });
  return path;
}
