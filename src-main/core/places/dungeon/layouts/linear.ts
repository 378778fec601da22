import type { SeededRNG } from '../../../foundation';
import {
  addSite,
  type Cell,
  COMPASS_STEPS,
  type LayoutOptions,
  type Shape,
  shifted,
  type Site,
} from './shape';

const { east, north, south } = COMPASS_STEPS;

/** One corridor. It never turns west or back on itself, so it cannot cross its own path. */
export function linearLayout({ siteCount, connectionStyle }: LayoutOptions, rng: SeededRNG): Shape {
  const sway = connectionStyle === 'straight' ? 0 : Math.floor(Math.sqrt(siteCount) / 2);
  const sites: Site[] = [];
  const start = addSite(sites, { x: 0, y: 0 });

  let head = start;
  let heading: Cell = east;
  while (sites.length < siteCount) {
    const ways: Cell[] = [east];
    if (heading !== south && head.cell.y > -sway) ways.push(north);
    if (heading !== north && head.cell.y < sway) ways.push(south);
    heading = rng.pick(ways);
    head = addSite(sites, shifted(head.cell, heading), head);
  }
  return { sites, start, exit: head };
}
