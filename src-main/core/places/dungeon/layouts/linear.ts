import type { SeededRNG } from '../../../foundation';
import {
  addPlot,
  type Cell,
  COMPASS_STEPS,
  type LayoutOptions,
  type Shape,
  shifted,
  type Plot,
} from './shape';

const { east, north, south } = COMPASS_STEPS;

/** One corridor. It never turns west or back on itself, so it cannot cross its own path. */
export function linearLayout({ plotCount, connectionStyle }: LayoutOptions, rng: SeededRNG): Shape {
  const sway = connectionStyle === 'straight' ? 0 : Math.floor(Math.sqrt(plotCount) / 2);
  const plots: Plot[] = [];
  const start = addPlot(plots, { x: 0, y: 0 });

  let head = start;
  let heading: Cell = east;
  while (plots.length < plotCount) {
    const ways: Cell[] = [east];
    if (heading !== south && head.cell.y > -sway) ways.push(north);
    if (heading !== north && head.cell.y < sway) ways.push(south);
    heading = rng.pick(ways);
    head = addPlot(plots, shifted(head.cell, heading), head);
  }
  return { plots, start, exit: head };
}
