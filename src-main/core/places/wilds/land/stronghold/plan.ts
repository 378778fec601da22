import type { Heading, Point } from '../../../../../../src-shared/commands/wilds';
import type { SeededRNG } from '../../../../foundation';
import {
  centreOf,
  cornersOf,
  grown,
  headingToward,
  moved,
  OPPOSITE,
  overlap,
  pointsIn,
  type Rect,
  rectAround,
  sideOf,
  within,
} from '../geometry';

export interface Building {
  /** Its walls included. */
  readonly bounds: Rect;
  readonly facing: Heading;
  readonly door: Point;
}

/** Where everything of a stronghold will stand. Nothing is built until the whole of it is known to fit. */
export interface Plan {
  readonly footprint: Rect;
  /** The side that the breach is on, which the keep's door faces too. */
  readonly facing: Heading;
  readonly keep: Building;
  /** From the keep's doorstep through the breach to the footprint's edge. */
  readonly avenue: Rect;
  readonly outbuildings: readonly Building[];
}

const FEWEST_OUTBUILDINGS = 3;
const LAYOUT_TRIES = 12;
const KEEP_SIZE = { width: 9, height: 7 };
/** The keep stands back from the centre by this share of the footprint's depth. */
const KEEP_SETBACK = 0.16;
const OUTBUILDING_WIDTH = [5, 7] as const;
const OUTBUILDING_HEIGHT = [4, 5] as const;
/** The radius of the Poisson disc: no two outbuildings have their centres this near. */
const OUTBUILDING_SPACING = 5;

export function planStronghold(footprint: Rect, hub: Point, wanted: number, rng: SeededRNG): Plan | null {
  const facing = headingToward(centreOf(footprint), hub);
  const depth = facing === 'north' || facing === 'south' ? footprint.height : footprint.width;
  const keepCentre = moved(centreOf(footprint), OPPOSITE[facing], Math.floor(depth * KEEP_SETBACK));
  const keep = building(rectAround(keepCentre, KEEP_SIZE), facing);
  const avenue = spanning(moved(keep.door, facing), sideOf(footprint, facing));

  for (let tries = 0; tries < LAYOUT_TRIES; tries++) {
    const outbuildings = scatterOutbuildings({ footprint, keep, avenue }, wanted, rng);
    if (outbuildings.length >= FEWEST_OUTBUILDINGS) return { footprint, facing, keep, avenue, outbuildings };
  }
  return null;
}

/** Whether a tile is on or inside the ellipse of the perimeter, which stands one tile in from the footprint's edge. */
export function isEnclosed(footprint: Rect, [x, y]: Point): boolean {
  const east = (x + 0.5 - footprint.x - footprint.width / 2) / (footprint.width / 2 - 1);
  const south = (y + 0.5 - footprint.y - footprint.height / 2) / (footprint.height / 2 - 1);
  return east * east + south * south <= 1;
}

/**
 * Poisson-disc sampling by dart throwing, with each tile thrown at once. Every building keeps a lane all round it,
 * so that together they can never shut off any part of the yard.
 */
function scatterOutbuildings(
  { footprint, keep, avenue }: Pick<Plan, 'footprint' | 'keep' | 'avenue'>,
  wanted: number,
  rng: SeededRNG,
): Building[] {
  const square = moved(keep.door, keep.facing);
  const placed: Building[] = [];
  for (const dart of rng.shuffled(pointsIn(grown(footprint, -OUTBUILDING_HEIGHT[1])))) {
    if (placed.length === wanted) break;
    if (placed.some(({ bounds }) => within(centreOf(bounds), dart, OUTBUILDING_SPACING))) continue;

    const bounds = rectAround(dart, {
      width: rng.roll(OUTBUILDING_WIDTH),
      height: rng.roll(OUTBUILDING_HEIGHT),
    });
    const taken = [keep.bounds, avenue, ...placed.map((other) => other.bounds)];
    const clearOfOthers = !taken.some((other) => overlap(grown(bounds, 1), other));
    const clearOfPerimeter = cornersOf(grown(bounds, 2)).every((corner) => isEnclosed(footprint, corner));
    if (clearOfOthers && clearOfPerimeter) placed.push(building(bounds, headingToward(dart, square)));
  }
  return placed;
}

function building(bounds: Rect, facing: Heading): Building {
  return { bounds, facing, door: sideOf(bounds, facing) };
}

function spanning([x1, y1]: Point, [x2, y2]: Point): Rect {
  return {
    x: Math.min(x1, x2),
    y: Math.min(y1, y2),
    width: Math.abs(x1 - x2) + 1,
    height: Math.abs(y1 - y2) + 1,
  };
}
