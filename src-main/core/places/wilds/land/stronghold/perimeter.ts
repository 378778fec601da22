import type { Point } from '../../../../../../src-shared/commands/wilds';
import type { SeededRNG } from '../../../../foundation';
import { contains, cornersOf, pointsIn, squareAround, within } from '../geometry';
import { type DraftGrid, setTile } from '../tiles';
import { isEnclosed, type Plan } from './plan';

const GAP_COUNT = [4, 7] as const;
const GAP_RADIUS = [1, 2] as const;
const BOULDER_CHANCE = 0.25;
/** The wall stands whole this far either side of the breach, so that the way in reads as a gate. */
const GATE_WALL = 3;

/** Raises the broken ring of wall, and returns the open door in its breach. */
export function raisePerimeter(grid: DraftGrid, { footprint, avenue }: Plan, rng: SeededRNG): Point {
  const ring = pointsIn(footprint).filter(
    (point) =>
      isEnclosed(footprint, point) &&
      cornersOf(squareAround(point, 1)).some((corner) => !isEnclosed(footprint, corner)),
  );
  const breach = ring.find((point) => contains(avenue, point));
  if (!breach) throw new Error('The avenue of a stronghold misses its perimeter');

  const gaps = Array.from({ length: rng.roll(GAP_COUNT) }, () => ({
    centre: rng.pick(ring),
    radius: rng.roll(GAP_RADIUS),
  }));
  for (const point of ring) {
    const fallen =
      !within(point, breach, GATE_WALL) && gaps.some(({ centre, radius }) => within(point, centre, radius));
    if (fallen) setTile(grid, point, rng.chance(BOULDER_CHANCE) ? 'boulder' : 'rubble');
    else if (!contains(avenue, point)) setTile(grid, point, 'wall');
  }
  setTile(grid, breach, 'openDoor');
  return breach;
}
