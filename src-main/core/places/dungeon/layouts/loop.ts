import type { SeededRNG } from '../../../foundation';
import { addDeadEnds } from './dead-ends';
import { linearLayout } from './linear';
import { addPlot, type Cell, join, type LayoutOptions, type Shape, type Plot } from './shape';

const SMALLEST_RING = 4;
const PLOTS_PER_DEAD_END = 10;

/** A ring with the exit on its far side, so that either way round leads there. */
export function loopLayout(options: LayoutOptions, rng: SeededRNG): Shape {
  const { plotCount } = options;
  if (plotCount < SMALLEST_RING) return linearLayout(options, rng);

  // A ring on a grid has an even length. The odd room out becomes a dead end.
  const half = Math.floor((plotCount - Math.floor(plotCount / PLOTS_PER_DEAD_END)) / 2);
  const cells = ringCells(half, rng);
  const turn = rng.int(0, cells.length - 1);

  const plots: Plot[] = [];
  for (const cell of [...cells.slice(turn), ...cells.slice(0, turn)])
    addPlot(plots, cell, ...plots.slice(-1));
  const [start, exit, last] = [plots[0], plots[half], plots.at(-1)];
  if (!start || !exit || !last) throw new RangeError(`A ring of ${plotCount} rooms has no far side`);
  join(last, start);

  const shape = { plots, start, exit };
  addDeadEnds(shape, plotCount - plots.length, rng);
  return shape;
}

/** The border of a rectangle, clockwise, whose width and height in doors add up to `half`. */
function ringCells(half: number, rng: SeededRNG): Cell[] {
  const height = rng.int(Math.max(1, Math.floor(half / 3)), Math.floor(half / 2));
  const width = half - height;
  const topAndRight = Array.from({ length: half }, (_, step) =>
    step < width ? { x: step, y: 0 } : { x: width, y: step - width },
  );
  return [...topAndRight, ...topAndRight.map(({ x, y }) => ({ x: width - x, y: height - y }))];
}
