import { COMPASS_POINTS, type CompassPoint, type Direction } from './vocabulary';

/** East is +x and south is +y. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export const STEP_TOWARD: Readonly<Record<CompassPoint, Cell>> = {
  north: { x: 0, y: -1 },
  northeast: { x: 1, y: -1 },
  east: { x: 1, y: 0 },
  southeast: { x: 1, y: 1 },
  south: { x: 0, y: 1 },
  southwest: { x: -1, y: 1 },
  west: { x: -1, y: 0 },
  northwest: { x: -1, y: -1 },
};

export const OPPOSITE_DIRECTION: Readonly<Record<Direction, Direction>> = {
  north: 'south',
  northeast: 'southwest',
  east: 'west',
  southeast: 'northwest',
  south: 'north',
  southwest: 'northeast',
  west: 'east',
  northwest: 'southeast',
  up: 'down',
  down: 'up',
  in: 'out',
  out: 'in',
};

export function isCompassPoint(direction: Direction | null | undefined): direction is CompassPoint {
  return typeof direction === 'string' && direction in STEP_TOWARD;
}

/** Whether one cell lies that way from another: in its row or its column, or anywhere in the quarter between. */
export function liesToward(from: Cell, to: Cell, point: CompassPoint): boolean {
  const { x, y } = STEP_TOWARD[point];
  return Math.sign(to.x - from.x) === x && Math.sign(to.y - from.y) === y;
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

export function plus(cell: Cell, step: Cell): Cell {
  return { x: cell.x + step.x, y: cell.y + step.y };
}

export function minus(cell: Cell, from: Cell): Cell {
  return { x: cell.x - from.x, y: cell.y - from.y };
}

/** The point that lies so many eighths of a circle clockwise. */
export function turned(point: CompassPoint, eighths: number): CompassPoint {
  return COMPASS_POINTS.at((COMPASS_POINTS.indexOf(point) + eighths) % COMPASS_POINTS.length) ?? point;
}

/** The nearest point of the compass. A cell lies north of itself. */
export function bearing(from: Cell, to: Cell): CompassPoint {
  return turned('north', Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 4)));
}
