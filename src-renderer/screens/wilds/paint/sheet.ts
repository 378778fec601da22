import {
  type LandLook,
  type Ruins,
  TILE_MARKS,
  type TileKind,
  type WildsMap,
} from '../../../../src-shared/views/wilds';
import { fromHex, mix, type Rgb } from '../../../scene/paint/colour';

export type Pen = CanvasRenderingContext2D;

/** What the land is painted from. */
export type Land = Pick<WildsMap, 'chunk' | 'tiles' | 'look' | 'ruins'> & { readonly stone: string };

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A tile being painted. */
export interface Plot {
  readonly x: number;
  readonly y: number;
  readonly kind: TileKind;
  /** From 0 to 1, and the same whenever this tile asks with this salt. */
  readonly grain: (salt: number) => number;
}

/** One patch of land on the easel. The pen draws in tiles, from the chunk's corner. */
export interface Sheet {
  readonly pen: Pen;
  readonly area: Area;
  /** The seen tiles that can reach into the patch, from north to south, so that nearer things cover farther. */
  readonly plots: readonly Plot[];
  readonly flora: LandLook['flora'];
  readonly overgrowth: number;
  readonly colours: Readonly<Record<'ground' | 'growth' | 'rock' | 'chasm' | 'stone', Rgb>>;
  readonly ruins: Ruins | null;
  readonly kindAt: (x: number, y: number) => TileKind;
  readonly plotAt: (x: number, y: number) => Plot;
}

/** Nothing is drawn farther than this from its own tile. */
export const OVERHANG = 3;

const KINDS = new Map(Object.entries(TILE_MARKS).map(([kind, mark]): [string, string] => [mark, kind]));

function isTileKind(kind: string | undefined): kind is TileKind {
  return kind !== undefined;
}

/** A generator would make a tile's look depend on which patch painted it, so this hashes its place instead. */
export function grainAt(x: number, y: number, salt: number): number {
  let hash = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Grain that changes smoothly over `span` tiles. */
export function swellAt(x: number, y: number, span: number): number {
  const [column, row] = [Math.floor(x / span), Math.floor(y / span)];
  const [east, south] = [x / span - column, y / span - row];
  const along = (line: number): number =>
    grainAt(column, line, span) * (1 - east) + grainAt(column + 1, line, span) * east;
  return along(row) * (1 - south) + along(row + 1) * south;
}

export function isInside(area: Area, x: number, y: number): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** 0 at an area's centre, and 1 on the ellipse that fits it. */
export function fromCentre(area: Area, x: number, y: number): number {
  return Math.hypot((x + 0.5 - area.x) / (area.width / 2) - 1, (y + 0.5 - area.y) / (area.height / 2) - 1);
}

export function openSheet(pen: Pen, land: Land, area: Area): Sheet {
  const { tiles, look, chunk } = land;
  const kindAt = (x: number, y: number): TileKind => {
    const kind = KINDS.get(tiles[y]?.[x] ?? TILE_MARKS.unseen);
    return isTileKind(kind) ? kind : 'unseen';
  };
  const plotAt = (x: number, y: number): Plot => ({
    x,
    y,
    kind: kindAt(x, y),
    grain: (salt) => grainAt(x + chunk[0] * 211, y + chunk[1] * 211, salt),
  });

  const plots: Plot[] = [];
  for (let y = area.y - OVERHANG; y < area.y + area.height + OVERHANG; y++) {
    for (let x = area.x - OVERHANG; x < area.x + area.width + OVERHANG; x++) {
      if (kindAt(x, y) !== 'unseen') plots.push(plotAt(x, y));
    }
  }
  const colours = {
    ground: fromHex(look.ground),
    growth: fromHex(look.growth),
    rock: fromHex(look.rock),
    chasm: fromHex(look.chasm),
    // Builders quarry what is near.
    stone: mix(fromHex(land.stone), fromHex(look.rock), 0.4),
  };
  return {
    pen,
    area,
    plots,
    flora: look.flora,
    overgrowth: look.overgrowth,
    colours,
    ruins: land.ruins,
    kindAt,
    plotAt,
  };
}
