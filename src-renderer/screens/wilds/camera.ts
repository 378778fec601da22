import type { Point } from '../../../src-shared/commands/wilds';
import type { WildsMap } from '../../../src-shared/views/wilds';
import { type Area, isInside } from './paint/sheet';

export interface Frame {
  /** The size of the stage, in tiles. */
  readonly columns: number;
  readonly rows: number;
}

const PATCH = 9;
/** From this near, the camera leans toward a stronghold so that it is seen whole. */
const RUINS_PULL = 10;
const RUINS_LEAN = 0.85;
/** The hero stays at least this far inside the frame. */
const MARGIN = 3;

function grown({ x, y, width, height }: Area, margin: number): Area {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

function between(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}

/** The place, in tiles, that is at the middle of the stage. Little is shown of the mist beyond the chunk. */
export function focusOf(
  { hero, ruins, tiles }: Pick<WildsMap, 'hero' | 'ruins' | 'tiles'>,
  frame: Frame,
): Point {
  const near = ruins && isInside(grown(ruins.footprint, RUINS_PULL), ...hero) ? ruins.footprint : null;
  const along = (at: number, ruinsAt: number | null, span: number, length: number): number => {
    const slack = Math.max(0, span / 2 - MARGIN);
    const leaning = at + between(((ruinsAt ?? at) - at) * RUINS_LEAN, -slack, slack);
    return length < 2 * slack ? length / 2 : between(leaning, slack, length - slack);
  };
  return [
    along(hero[0] + 0.5, near && near.x + near.width / 2, frame.columns, tiles[0]?.length ?? 0),
    along(hero[1] + 0.5, near && near.y + near.height / 2, frame.rows, tiles.length),
  ];
}

/** The whole patches that hold the frame about each of some places, with a tile to spare. */
export function areaAround(places: readonly Point[], { columns, rows }: Frame): Area {
  const span = (axis: 0 | 1, length: number): [number, number] => {
    const along = places.map((place) => place[axis]);
    const from = Math.floor((Math.min(...along) - length / 2 - 1) / PATCH) * PATCH;
    return [from, Math.ceil((Math.max(...along) + length / 2 + 1) / PATCH) * PATCH - from];
  };
  const [[x, width], [y, height]] = [span(0, columns), span(1, rows)];
  return { x, y, width, height };
}

export function patchesIn(area: Area): Area[] {
  const patches: Area[] = [];
  for (let y = Math.max(0, area.y); y < area.y + area.height; y += PATCH) {
    for (let x = Math.max(0, area.x); x < area.x + area.width; x += PATCH)
      patches.push({ x, y, width: PATCH, height: PATCH });
  }
  return patches;
}
