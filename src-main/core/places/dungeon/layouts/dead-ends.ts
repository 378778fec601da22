import type { SeededRNG } from '../../../foundation';
import {
  addPlot,
  cellBeyondExit,
  cellKey,
  freeCellsBeside,
  type Shape,
  type Plot,
  takenCells,
} from './shape';

/** Hangs single rooms off the way, each from a different room while there are rooms enough. */
export function addDeadEnds(shape: Shape, count: number, rng: SeededRNG): void {
  const { plots, exit } = shape;
  const taken = takenCells(plots).add(cellKey(cellBeyondExit(shape)));
  const hosts = plots.filter((plot) => plot !== exit);
  const spent = new Set<Plot>();

  for (let added = 0; added < count; added++) {
    const roomy = hosts.filter((plot) => freeCellsBeside(plot, taken).length > 0);
    const host = rng.weighted(roomy, (plot) => (spent.has(plot) ? 0 : 1));
    const cell = rng.pick(freeCellsBeside(host, taken));
    addPlot(plots, cell, host);
    taken.add(cellKey(cell));
    spent.add(host);
  }
}

export function deadEndsOf({ plots, start, exit }: Shape): Plot[] {
  return plots.filter((plot) => plot.neighbours.length === 1 && plot !== start && plot !== exit);
}
