import { type SeededRNG, sum } from '../../../foundation';
import { addDeadEnds } from './dead-ends';
import {
  addPlot,
  type Cell,
  cellKey,
  COMPASS_STEPS,
  type LayoutOptions,
  type Shape,
  shifted,
  type Plot,
  takenCells,
} from './shape';

/** Cells ahead of the junction, and to one side of it. */
type Offset = readonly [ahead: number, aside: number];

/** Ways that part at a junction and meet again at `merge`, which is the furthest east of them. */
interface Fork {
  readonly arms: readonly (readonly Offset[])[];
  readonly merge: Offset;
  readonly weight: number;
}

// oxfmt-ignore
const FORKS: readonly Fork[] = [
  // One room or the other.
  { weight: 6, merge: [1, 1], arms: [[[1, 0]], [[0, 1]]] },
  // Two rooms each way, of which only the first can be seen.
  { weight: 2, merge: [2, 1], arms: [[[1, 0], [2, 0]], [[0, 1], [1, 1]]] },
  { weight: 1, merge: [1, 2], arms: [[[1, 0], [1, 1]], [[0, 1], [0, 2]]] },
  // A short way and a long one.
  { weight: 2, merge: [2, 0], arms: [[[1, 0]], [[0, 1], [1, 1], [2, 1]]] },
  // Three ways.
  { weight: 1, merge: [2, 0], arms: [[[1, 0]], [[0, 1], [1, 1], [2, 1]], [[0, -1], [1, -1], [2, -1]]] },
];

const PLOTS_PER_DEAD_END = 8;
const FEWEST_PLOTS_WITH_DEAD_END = 5;
const HALLWAY_CHANCE = 0.2;
const WASTEFUL_FORK_FACTOR = 0.15;
const SMALLEST_FORK = Math.min(...FORKS.map(sizeOf));

/** A chain of forks that runs east, with dead ends off it. */
export function branchingLayout({ plotCount }: LayoutOptions, rng: SeededRNG): Shape {
  const deadEnds = plotCount < FEWEST_PLOTS_WITH_DEAD_END ? 0 : Math.round(plotCount / PLOTS_PER_DEAD_END);
  const plots: Plot[] = [];
  const start = addPlot(plots, { x: 0, y: 0 });

  let head = start;
  while (plots.length < plotCount - deadEnds) {
    head = extend(plots, head, plotCount - deadEnds - plots.length, rng);
  }
  const shape = { plots, start, exit: head };
  addDeadEnds(shape, deadEnds, rng);
  return shape;
}

function sizeOf(fork: Fork): number {
  return sum(fork.arms.map((arm) => arm.length)) + 1;
}

/** A fork is seldom taken where it would leave just too few rooms for another. */
function weightOf(fork: Fork, budget: number): number {
  return fork.weight * (budget - sizeOf(fork) === SMALLEST_FORK - 1 ? WASTEFUL_FORK_FACTOR : 1);
}

/** Adds a fork or a single room. The head is always furthest east, so the single room always fits. */
function extend(plots: Plot[], head: Plot, budget: number, rng: SeededRNG): Plot {
  const taken = takenCells(plots);
  const candidates = FORKS.filter((fork) => sizeOf(fork) <= budget)
    .flatMap((fork) => [1, -1].map((side) => ({ fork, cellAt: placer(head.cell, side) })))
    .filter(({ fork, cellAt }) => fork.arms.flat().every((offset) => !taken.has(cellKey(cellAt(offset)))));

  // A hallway is free where it uses up rooms that no fork could.
  const isSpare = budget % SMALLEST_FORK !== 0;
  if (candidates.length === 0 || (isSpare && rng.chance(HALLWAY_CHANCE))) {
    return addPlot(plots, shifted(head.cell, COMPASS_STEPS.east), head);
  }

  const { fork, cellAt } = rng.weighted(candidates, (candidate) => weightOf(candidate.fork, budget));
  const armEnds = fork.arms.map((arm) =>
    arm.reduce((last, offset) => addPlot(plots, cellAt(offset), last), head),
  );
  return addPlot(plots, cellAt(fork.merge), ...armEnds);
}

function placer(junction: Cell, side: number): (offset: Offset) => Cell {
  return ([ahead, aside]) => shifted(junction, { x: ahead, y: aside * side });
}
