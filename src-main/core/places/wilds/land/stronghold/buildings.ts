import type { SeededRNG } from '../../../../foundation';
import { cornersOf, grown, pointsIn, type Rect, within } from '../geometry';
import { type DraftGrid, fillRect, setTile, tileAt } from '../tiles';
import type { Building } from './plan';

const DOOR_SURVIVES = 0.6;
const COLLAPSE_RADIUS = [0, 2] as const;

/** The keep's walls stay whole, so its door is the only way in. */
export function buildKeep(grid: DraftGrid, keep: Building, door: 'openDoor' | 'lockedDoor'): void {
  raiseRoom(grid, keep.bounds);
  setTile(grid, keep.door, door);
}

export function buildOutbuilding(grid: DraftGrid, { bounds, door }: Building, rng: SeededRNG): void {
  raiseRoom(grid, bounds);
  setTile(grid, door, rng.chance(DOOR_SURVIVES) ? 'openDoor' : 'rubble');

  const corner = rng.pick(cornersOf(bounds).filter((point) => !within(point, door, 3)));
  const radius = rng.roll(COLLAPSE_RADIUS);
  for (const point of pointsIn(bounds)) {
    if (within(point, corner, radius) && tileAt(grid, point) === 'wall') setTile(grid, point, 'rubble');
  }
}

function raiseRoom(grid: DraftGrid, bounds: Rect): void {
  fillRect(grid, bounds, 'wall');
  fillRect(grid, grown(bounds, -1), 'floor');
}
