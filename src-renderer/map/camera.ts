import type { Cell } from '../../src-shared/compass';

export type { Cell };

/** In pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const FURTHEST = 0.5;
const CLOSEST = 1.6;
const CLOSEST_UNASKED = 1.15;

export function boundsOf(cells: readonly Cell[]): Bounds {
  const xs = cells.length > 0 ? cells.map(({ x }) => x) : [0];
  const ys = cells.length > 0 ? cells.map(({ y }) => y) : [0];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export function zoomToFit(floor: Size, frame: Size): number {
  return Math.min(CLOSEST_UNASKED, frame.width / floor.width, frame.height / floor.height);
}

/** However large a floor is, it can be seen whole. */
export function zoomRange(floor: Size, frame: Size): [number, number] {
  return [Math.min(FURTHEST, zoomToFit(floor, frame)), CLOSEST];
}

/** How far a stretch must move, and no further, to lie between 0 and `span`. */
export function shiftIntoView(start: number, length: number, span: number): number {
  return Math.max(-start, Math.min(0, span - start - length));
}
