import type { Point } from '../../../../../src-shared/commands/wilds';
import type { SeededRNG } from '../../../foundation';
import { centreOf, grown, pointsIn, type Rect, rectAround, squareAround, within } from './geometry';
import { boundsOf, countTiles, type DraftGrid, setTile } from './tiles';

export const CLEARING_RADIUS = 3;

const TRIES = 8;
/** The hub stands in a middle part of the chunk, this share of it wide and high. */
const HUB_SPREAD = 0.25;
const WAYSIDE_MARGIN = 8;
const WAYSIDE_FROM_HUB = 14;

/** Clears the place where a chunk's trails meet. */
export function clearHub(grid: DraftGrid, rng: SeededRNG): Point {
  const middle = rectAround(centreOf(boundsOf(grid)), {
    width: Math.floor(grid.width * HUB_SPREAD),
    height: Math.floor(grid.height * HUB_SPREAD),
  });
  return clearEasiest(grid, candidatesIn(middle, rng));
}

/** Clears a place for a small landmark, some way from the hub. */
export function clearWayside(grid: DraftGrid, hub: Point, rng: SeededRNG): Point {
  const candidates = candidatesIn(grown(boundsOf(grid), -WAYSIDE_MARGIN), rng);
  const apart = candidates.filter((point) => !within(point, hub, WAYSIDE_FROM_HUB));
  return clearEasiest(grid, [...apart, [WAYSIDE_MARGIN, WAYSIDE_MARGIN]]);
}

function candidatesIn({ x, y, width, height }: Rect, rng: SeededRNG): Point[] {
  return Array.from({ length: TRIES }, () => [rng.int(x, x + width - 1), rng.int(y, y + height - 1)]);
}

/** Takes the first of the candidates that have the least chasm and mountain about them. */
function clearEasiest(grid: DraftGrid, candidates: readonly Point[]): Point {
  const labour = (point: Point): number => {
    const area = squareAround(point, CLEARING_RADIUS);
    return 2 * countTiles(grid, area, 'chasm') + countTiles(grid, area, 'mountain');
  };
  const centre = candidates.reduce((best, next) => (labour(next) < labour(best) ? next : best));
  for (const point of pointsIn(squareAround(centre, CLEARING_RADIUS))) {
    if (within(point, centre, CLEARING_RADIUS + 0.5)) setTile(grid, point, 'ground');
  }
  return centre;
}
