import type { Point } from '../../../../../src-shared/commands/wilds';
import { contains, pointsIn, type Rect, type Size } from './geometry';

export type Tile =
  | 'ground'
  | 'growth'
  | 'trail'
  | 'bridge'
  | 'yard'
  | 'street'
  | 'floor'
  | 'rubble'
  | 'openDoor'
  | 'lockedDoor'
  | 'wall'
  | 'mountain'
  | 'boulder'
  | 'chasm';

/** A chunk's tiles, row by row. Only the generator holds a grid that can be written to. */
export interface TileGrid extends Size {
  readonly tiles: readonly Tile[];
}

export interface DraftGrid extends TileGrid {
  readonly tiles: Tile[];
}

const OBSTACLES: ReadonlySet<Tile> = new Set(['lockedDoor', 'wall', 'mountain', 'boulder', 'chasm']);

export function isWalkable(tile: Tile): boolean {
  return !OBSTACLES.has(tile);
}

export function boundsOf({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

/** Beyond its edge, a chunk is as solid as a mountain. */
export function tileAt(grid: TileGrid, point: Point): Tile {
  if (!contains(boundsOf(grid), point)) return 'mountain';
  return grid.tiles[point[1] * grid.width + point[0]] ?? 'mountain';
}

export function setTile(grid: DraftGrid, point: Point, tile: Tile): void {
  if (contains(boundsOf(grid), point)) grid.tiles[point[1] * grid.width + point[0]] = tile;
}

export function fillRect(grid: DraftGrid, rect: Rect, tile: Tile): void {
  for (const point of pointsIn(rect)) setTile(grid, point, tile);
}

export function countTiles(grid: TileGrid, rect: Rect, tile: Tile): number {
  let count = 0;
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    for (let x = rect.x; x < rect.x + rect.width; x++) {
      if (grid.tiles[y * grid.width + x] === tile) count++;
    }
  }
  return count;
}

/** A string for each row. */
export function drawRows(grid: TileGrid, markOf: (tile: Tile, x: number, y: number) => string): string[] {
  return Array.from({ length: grid.height }, (_, y) => {
    let row = '';
    for (let x = 0; x < grid.width; x++) row += markOf(grid.tiles[y * grid.width + x] ?? 'mountain', x, y);
    return row;
  });
}
