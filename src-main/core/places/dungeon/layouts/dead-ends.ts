import type { SeededRNG } from '../../../foundation';
import {
  addSite,
  cellBeyondExit,
  cellKey,
  freeCellsBeside,
  type Shape,
  type Site,
  takenCells,
} from './shape';

/** Hangs single rooms off the way, each from a different room while there are rooms enough. */
export function addDeadEnds(shape: Shape, count: number, rng: SeededRNG): void {
  const { sites, exit } = shape;
  const taken = takenCells(sites).add(cellKey(cellBeyondExit(shape)));
  const hosts = sites.filter((site) => site !== exit);
  const spent = new Set<Site>();

  for (let added = 0; added < count; added++) {
    const roomy = hosts.filter((site) => freeCellsBeside(site, taken).length > 0);
    const host = rng.weighted(roomy, (site) => (spent.has(site) ? 0 : 1));
    const cell = rng.pick(freeCellsBeside(host, taken));
    addSite(sites, cell, host);
    taken.add(cellKey(cell));
    spent.add(host);
  }
}

export function deadEndsOf({ sites, start, exit }: Shape): Site[] {
  return sites.filter((site) => site.neighbours.length === 1 && site !== start && site !== exit);
}
