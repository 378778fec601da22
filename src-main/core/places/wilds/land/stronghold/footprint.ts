import type { Point } from '../../../../../../src-shared/commands/wilds';
import type { WildsTemplate } from '../../../../content';
import type { SeededRNG } from '../../../../foundation';
import { CLEARING_RADIUS } from '../clearings';
import { contains, grown, type Rect } from '../geometry';
import { countTiles, type TileGrid } from '../tiles';

/** What a stronghold must keep clear of. */
export interface Crossroads {
  readonly hub: Point;
  readonly gates: readonly Point[];
}

const TRIES = 150;
/** Leaves a way round the footprint on every side, so that it cuts no gate off from the hub. */
const BORDER_MARGIN = 3;

/** Looks for ground fit to build on, or returns null where the chunk has none. */
export function findFootprint(
  grid: TileGrid,
  crossroads: Crossroads,
  wilds: WildsTemplate,
  rng: SeededRNG,
): Rect | null {
  const width = rng.roll(wilds.footprintWidth);
  const height = rng.roll(wilds.footprintHeight);
  for (let tries = 0; tries < TRIES; tries++) {
    const x = rng.int(BORDER_MARGIN, grid.width - width - BORDER_MARGIN);
    const y = rng.int(BORDER_MARGIN, grid.height - height - BORDER_MARGIN);
    const footprint = { x, y, width, height };
    if (isFitToBuildOn(grid, footprint, crossroads, wilds)) return footprint;
  }
  return null;
}

export function isFitToBuildOn(
  grid: TileGrid,
  footprint: Rect,
  { hub, gates }: Crossroads,
  wilds: WildsTemplate,
): boolean {
  const area = footprint.width * footprint.height;
  const tooNear = grown(footprint, wilds.gateClearance - 1);
  return (
    !contains(grown(footprint, CLEARING_RADIUS), hub) &&
    !gates.some((gate) => contains(tooNear, gate)) &&
    countTiles(grid, footprint, 'chasm') <= area * wilds.maxChasmShare &&
    countTiles(grid, footprint, 'mountain') <= area * wilds.maxMountainShare
  );
}
