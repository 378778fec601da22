import type { Point } from '../../../../../src-shared/commands/wilds';
import type { SeededRNG } from '../../../foundation';
import { contains, type Rect } from './geometry';
import { noiseField } from './land';
import { IMPASSABLE, searchRoutes } from './routes';
import { type DraftGrid, setTile, type Tile, tileAt } from './tiles';

/** What it takes to lay a trail over a tile. Chasm is dearest, so that bridges are short. */
const LABOUR: Partial<Record<Tile, number>> = { growth: 4, boulder: 8, mountain: 14, chasm: 30 };
const OPEN_GROUND = 1;
/** Uneven going makes a trail wander, where even going would give two straight legs. */
const UNEVENNESS = 6;
const BEND = 9;
const ALONG_BORDER = 40;

/** Carves a trail from the hub to a point, and returns its tiles in that order. */
export type TrailCutter = (destination: Point) => Point[];

/** Every trail follows one search from the hub, so they branch like a tree. None crosses `spared`. */
export function surveyTrails(grid: DraftGrid, hub: Point, spared: Rect | null, rng: SeededRNG): TrailCutter {
  const going = noiseField(rng);
  const routeTo = searchRoutes(grid, hub, (tile, x, y) => {
    if (spared && contains(spared, [x, y])) return IMPASSABLE;
    if (x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1) return ALONG_BORDER;
    return (LABOUR[tile] ?? OPEN_GROUND) + Math.round((1 + going(x / BEND, y / BEND)) * UNEVENNESS);
  });

  return (destination) => {
    const trail = routeTo(destination);
    if (!trail) throw new Error(`No trail can be laid to ${destination.join(',')}`);
    for (const point of trail) {
      const tile = tileAt(grid, point);
      setTile(grid, point, tile === 'chasm' || tile === 'bridge' ? 'bridge' : 'trail');
    }
    return trail;
  };
}
