import type { Point } from '../../../../../../src-shared/commands/wilds';
import type { SeededRNG } from '../../../../foundation';
import { grown, moved, pointsIn, squareAround } from '../geometry';
import { IMPASSABLE, searchRoutes } from '../routes';
import { countTiles, type DraftGrid, setTile, type Tile, tileAt } from '../tiles';
import { isEnclosed, type Plan } from './plan';

/** A lane makes for the nearest paving. */
const LANE_COST: Partial<Record<Tile, number>> = { street: 1, yard: 3 };
const RUBBLE_BY_WALL = 0.1;
const BOULDER_IN_OPEN = 0.025;
const NEIGHBOURHOOD = 9;

/** Paves the avenue, the ground about the keep, and a lane to each outbuilding's door. */
export function paveStreets(grid: DraftGrid, { footprint, keep, avenue, outbuildings }: Plan): void {
  const pave = (points: readonly Point[]): void => {
    for (const point of points) if (tileAt(grid, point) === 'yard') setTile(grid, point, 'street');
  };
  pave(pointsIn(avenue));
  pave(pointsIn(grown(avenue, 1)).filter((point) => isEnclosed(footprint, point)));
  pave(pointsIn(grown(keep.bounds, 1)));

  const laneTo = searchRoutes(grid, moved(keep.door, keep.facing), (tile) => LANE_COST[tile] ?? IMPASSABLE);
  for (const { door, facing } of outbuildings) pave(laneTo(moved(door, facing)) ?? []);
}

/** Rubble can be walked over. A boulder cannot, so it falls only where there is open yard on every side. */
export function strewRubble(grid: DraftGrid, { footprint }: Plan, rng: SeededRNG): void {
  for (const point of pointsIn(grown(footprint, -1))) {
    if (tileAt(grid, point) !== 'yard') continue;
    const roll = rng.next();
    if (roll >= RUBBLE_BY_WALL) continue;
    const around = squareAround(point, 1);
    if (countTiles(grid, around, 'wall') > 0) setTile(grid, point, 'rubble');
    else if (roll < BOULDER_IN_OPEN && countTiles(grid, around, 'yard') === NEIGHBOURHOOD) {
      setTile(grid, point, 'boulder');
    }
  }
}
