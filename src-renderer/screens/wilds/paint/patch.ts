import type { TileKind } from '../../../../src-shared/views/wilds';
import { paintBoulder, paintMountain } from './crags';
import { paintGrowth, paintWeed } from './flora';
import { paintChasms, paintSoil, paintTrails } from './ground';
import { paintPaving, paintRubble } from './paving';
import { paintRoof } from './roofs';
import {
  type Area,
  isInside,
  type Land,
  openSheet,
  OVERHANG,
  type Pen,
  type Plot,
  type Sheet,
} from './sheet';
import { paintDoor, paintTower, paintWall } from './walls';
import { weather } from './weathering';
import { paintYard } from './yard';

const STANDING: Partial<Record<TileKind, (sheet: Sheet, plot: Plot) => void>> = {
  ground: paintWeed,
  yard: paintYard,
  growth: paintGrowth,
  mountain: paintMountain,
  boulder: paintBoulder,
  rubble: paintRubble,
  wall: paintWall,
  openDoor: paintDoor,
  lockedDoor: paintDoor,
};

/** All that a patch's picture depends on among the tiles. While it stays the same, so does the picture. */
export function patchSignature(tiles: Land['tiles'], { x, y, width, height }: Area): string {
  return tiles
    .slice(Math.max(0, y - OVERHANG), y + height + OVERHANG)
    .map((row) => row.slice(Math.max(0, x - OVERHANG), x + width + OVERHANG))
    .join('');
}

/** Paints a part of the land at `scale` pixels to a tile: what lies flat, then what stands, then what is overhead. */
export function paintPatch(pen: Pen, land: Land, area: Area, scale: number): void {
  pen.setTransform(scale, 0, 0, scale, -area.x * scale, -area.y * scale);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  const sheet = openSheet(pen, land, area);

  paintSoil(sheet);
  paintChasms(sheet);
  paintTrails(sheet);
  paintPaving(sheet);
  for (const plot of sheet.plots) STANDING[plot.kind]?.(sheet, plot);
  const walls = sheet.plots.filter(({ kind }) => kind === 'wall');
  const houses = land.ruins?.outbuildings.filter((house) => walls.some(({ x, y }) => isInside(house, x, y)));
  for (const house of houses ?? []) paintRoof(sheet, house);
  for (const wall of walls) paintTower(sheet, wall);
  weather(pen, area, scale);
}
