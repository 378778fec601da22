import type { Direction } from '../../../../../src-shared/vocabulary';
import type { SeededRNG } from '../../../foundation';

/** East is +x and south is +y. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** Where a room will stand. A layout knows nothing of what rooms hold. */
export interface Site {
  readonly index: number;
  readonly cell: Cell;
  readonly neighbours: Site[];
}

export interface Shape {
  readonly sites: Site[];
  readonly start: Site;
  /** Where the stairwell or the threshold stands. A cell beside it is left free, for a boss. */
  readonly exit: Site;
}

export interface LayoutOptions {
  /** With the start and the exit. At least 1. */
  readonly siteCount: number;
  readonly connectionStyle: 'corridor' | 'straight';
}

export type Layout = (options: LayoutOptions, rng: SeededRNG) => Shape;

export const COMPASS_STEPS = {
  east: { x: 1, y: 0 },
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
} as const satisfies Partial<Record<Direction, Cell>>;

export function shifted(cell: Cell, by: Cell): Cell {
  return { x: cell.x + by.x, y: cell.y + by.y };
}

/** One number for a cell, for sets and maps. No floor is wide enough for two cells to share one. */
export function cellKey({ x, y }: Cell): number {
  return x * 0x4000 + y;
}

export function directionBetween(from: Cell, to: Cell): Direction {
  if (from.x === to.x) return to.y < from.y ? 'north' : 'south';
  return to.x < from.x ? 'west' : 'east';
}

export function join(a: Site, b: Site): void {
  a.neighbours.push(b);
  b.neighbours.push(a);
}

/** Adds a site, with a door to each of `doorsTo`. */
export function addSite(sites: Site[], cell: Cell, ...doorsTo: Site[]): Site {
  const site: Site = { index: sites.length, cell, neighbours: [] };
  sites.push(site);
  for (const other of doorsTo) join(other, site);
  return site;
}

export function takenCells(sites: readonly Site[]): Set<number> {
  return new Set(sites.map((site) => cellKey(site.cell)));
}

export function freeCellsBeside(site: Site, taken: ReadonlySet<number>): Cell[] {
  return Object.values(COMPASS_STEPS)
    .map((step) => shifted(site.cell, step))
    .filter((cell) => !taken.has(cellKey(cell)));
}

export function cellBeyondExit({ sites, exit }: Shape): Cell {
  const [cell] = freeCellsBeside(exit, takenCells(sites));
  if (!cell) throw new Error('The layout left no cell free beside its exit');
  return cell;
}
