import type { FloorLock } from '../../../content';
import type { SeededRNG } from '../../../foundation';
import { deadEndsOf } from '../layouts/dead-ends';
import type { Shape, Plot } from '../layouts/shape';

export interface Locks {
  /** The key of the door between two plots, if it is locked. */
  readonly keyBetween: (a: Plot, b: Plot) => string | undefined;
  /** The dead ends that are locked. */
  readonly vaults: readonly Plot[];
  readonly keys: readonly { readonly key: string; readonly plot: Plot }[];
}

const NO_LOCKS: Locks = { keyBetween: () => undefined, vaults: [], keys: [] };

/** Locks doors, then lays each key where the keys before it lead. So every door can be opened. */
export function placeLocks(shape: Shape, wanted: readonly FloorLock[], rng: SeededRNG): Locks {
  if (wanted.length === 0) return NO_LOCKS;
  const keysFor = (what: FloorLock['locks']): string[] =>
    wanted.filter((lock) => lock.locks === what).map((lock) => lock.key);

  const deadEnds = rng.shuffled(deadEndsOf(shape));
  const prizeKeys = keysFor('prize');
  const [exitKey, ...gateKeys] = keysFor('exit').toReversed();
  const distances = distancesFrom(shape.start);
  const distanceOf = (plot: Plot): number => distances.get(plot) ?? 0;

  const keyBetween: Locks['keyBetween'] = (a, b) => {
    const deadEnd = deadEnds.findIndex((plot) => plot === a || plot === b);
    if (deadEnd >= 0) return prizeKeys[deadEnd];
    if (a === shape.exit || b === shape.exit) return exitKey;
    // Each further lock shuts every door at one distance from the start, so no way leads round it.
    return gateKeys[distanceOf(shape.exit) - 1 - Math.max(distanceOf(a), distanceOf(b))];
  };
  return { keyBetween, vaults: deadEnds.slice(0, prizeKeys.length), keys: layKeys(shape, keyBetween, rng) };
}

function distancesFrom(start: Plot, isOpen: (a: Plot, b: Plot) => boolean = () => true): Map<Plot, number> {
  const distances = new Map([[start, 0]]);
  for (const [plot, distance] of distances) {
    for (const next of plot.neighbours) {
      if (!distances.has(next) && isOpen(plot, next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

function layKeys(shape: Shape, keyBetween: Locks['keyBetween'], rng: SeededRNG): Locks['keys'] {
  const fromExit = distancesFrom(shape.exit);
  const laid = new Map<string, Plot>();
  const missingKey = (a: Plot, b: Plot): string | undefined => {
    const key = keyBetween(a, b);
    return key !== undefined && laid.has(key) ? undefined : key;
  };

  for (;;) {
    const reached = [...distancesFrom(shape.start, (a, b) => missingKey(a, b) === undefined).keys()];
    const [key] = reached.flatMap((plot) => plot.neighbours.flatMap((next) => missingKey(plot, next) ?? []));
    if (key === undefined) return Array.from(laid, ([laidKey, plot]) => ({ key: laidKey, plot }));

    // Keys lie apart from each other, and mostly far from the exit, so that fetching one is a journey.
    const holders = new Set([shape.start, ...laid.values()]);
    const places = reached.filter((plot) => plot !== shape.exit);
    laid.set(
      key,
      rng.weighted(places, (plot) => (holders.has(plot) ? 0 : (fromExit.get(plot) ?? 0))),
    );
  }
}
