import type { CSSProperties } from 'react';

/** Scenes are laid out in units of their own, which the stylesheet maps to pixels as `--u`. */
export const SCENE_WIDTH = 1600;
export const CENTRE = SCENE_WIDTH / 2;
export const ROOM_HEIGHT = 720;
export const VISTA_HEIGHT = 900;

/** Where a room's far wall meets its floor. */
export const FLOOR_LINE = 455;

/** The middle of a thing's base, and how big it is. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

function units(amount: number): string {
  return `calc(${amount.toFixed(1)} * var(--u))`;
}

export function standingAt({ x, y, size }: Spot, height = size): CSSProperties {
  return { left: units(x - size / 2), top: units(y - height), width: units(size), height: units(height) };
}
