import { type Cell, STEP_TOWARD } from '../../../../../src-shared/compass';
import type { Direction } from '../../../../../src-shared/vocabulary';
import type { SeededRNG } from '../../../foundation';

export type { Cell };

/** Where a room will stand. A layout knows nothing of what rooms hold. */
export interface Plot {
  readonly index: number;
  readonly cell: Cell;
  readonly neighbours: Plot[];
}

export interface Shape {
  readonly plots: Plot[];
  readonly start: Plot;
  /** Where the stairwell or the threshold stands. A cell beside it is left free, for a boss. */
  readonly exit: Plot;
}

export interface LayoutOptions {
  /** With the start and the exit. At least 1. */
  readonly plotCount: number;
  readonly connectionStyle: 'corridor' | 'straight';
}

export type Layout = (options: LayoutOptions, rng: SeededRNG) => Shape;

const { east, north, south, west } = STEP_TOWARD;

export const COMPASS_STEPS = { east, north, south, west } as const;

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

export function join(a: Plot, b: Plot): void {
  a.neighbours.push(b);
  b.neighbours.push(a);
}

/** Adds a plot, with a door to each of `doorsTo`. */
export function addPlot(plots: Plot[], cell: Cell, ...doorsTo: Plot[]): Plot {
  const plot: Plot = { index: plots.length, cell, neighbours: [] };
  plots.push(plot);
  for (const other of doorsTo) join(other, plot);
  return plot;
}

export function takenCells(plots: readonly Plot[]): Set<number> {
  return new Set(plots.map((plot) => cellKey(plot.cell)));
}

export function freeCellsBeside(plot: Plot, taken: ReadonlySet<number>): Cell[] {
  return Object.values(COMPASS_STEPS)
    .map((step) => shifted(plot.cell, step))
    .filter((cell) => !taken.has(cellKey(cell)));
}

export function cellBeyondExit({ plots, exit }: Shape): Cell {
  const [cell] = freeCellsBeside(exit, takenCells(plots));
  if (!cell) throw new Error('The layout left no cell free beside its exit');
  return cell;
}
