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
const RUINS_PULL = 9;
/** The hero stays at least this far inside the frame. */
const HERO_MARGIN = 3;

function grown({ x, y, width, height }: Area, margin: number): Area {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The place, in tiles, that is at the middle of the stage. */
export function focusOf({ hero, ruins }: Pick<WildsMap, 'hero' | 'ruins'>, { columns, rows }: Frame): Point {
  const [x, y] = [hero[0] + 0.5, hero[1] + 0.5];
  if (!ruins || !isInside(grown(ruins.footprint, RUINS_PULL), ...hero)) return [x, y];
  const { footprint } = ruins;
  const toward = (from: number, to: number, span: number): number => {
    const slack = Math.max(0, span / 2 - HERO_MARGIN);
    return from + Math.max(-slack, Math.min(slack, (to - from) * 0.85));
  };
  return [
    toward(x, footprint.x + footprint.width / 2, columns),
    toward(y, footprint.y + footprint.height / 2, rows),
  ];
}

/** The whole patches that hold the frame about each of some places, with a patch to spare. */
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
