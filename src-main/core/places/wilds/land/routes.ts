import type { Point } from '../../../../../src-shared/commands/wilds';
import { contains } from './geometry';
import { boundsOf, type Tile, type TileGrid } from './tiles';

export const IMPASSABLE = 0;

/** What it costs to step onto a tile: a small whole number, or `IMPASSABLE`. */
export type StepCost = (tile: Tile, x: number, y: number) => number;

/** The cheapest way from the origin to a point, both ends included, or null where there is none. */
export type RouteTo = (destination: Point) => Point[] | null;

const UNREACHED = -1;

/**
 * Dijkstra's search in four directions, with a bucket for each distance. A step's cost depends only on the tile
 * that it enters, so the first way found to a tile is the cheapest.
 */
export function searchRoutes(grid: TileGrid, origin: Point, costOf: StepCost): RouteTo {
  const { width, height, tiles } = grid;
  const start = origin[1] * width + origin[0];
  const cameFrom = new Int32Array(tiles.length).fill(UNREACHED);
  const buckets: (number[] | undefined)[] = [[start]];
  cameFrom[start] = start;

  function reach(x: number, y: number, from: number, distance: number): void {
    const index = y * width + x;
    const tile = tiles[index];
    if (tile === undefined || cameFrom[index] !== UNREACHED) return;
    const cost = costOf(tile, x, y);
    if (cost === IMPASSABLE) return;
    cameFrom[index] = from;
    (buckets[distance + cost] ??= []).push(index);
  }

  for (let distance = 0; distance < buckets.length; distance++) {
    for (const index of buckets[distance] ?? []) {
      const x = index % width;
      const y = (index - x) / width;
      if (x > 0) reach(x - 1, y, index, distance);
      if (x < width - 1) reach(x + 1, y, index, distance);
      if (y > 0) reach(x, y - 1, index, distance);
      if (y < height - 1) reach(x, y + 1, index, distance);
    }
  }

  return (destination) => {
    let index = destination[1] * width + destination[0];
    if (!contains(boundsOf(grid), destination) || cameFrom[index] === UNREACHED) return null;
    const route: Point[] = [];
    for (; index !== start; index = cameFrom[index] ?? start)
      route.push([index % width, Math.floor(index / width)]);
    return [origin, ...route.reverse()];
  };
}
