import { CENTRE, FLOOR_LINE, SCENE_WIDTH } from '../geometry';
import { css, DREAD_LIGHT, mix, PAGE, shade } from './colour';
import { gradient, type Easel, type Painting } from './easel';
import type { Pen } from './pens';
import { box, type Point } from './shapes';

const TOP_FADE = 110;
const SIDE_FADE = 260;

/** Skies, mirrors and windows give their own light, so Dread must cool them apart from the lamps. */
export function coolDistance({ sky, height }: Easel, chill: number): void {
  if (chill === 0) return;
  sky.fillStyle = css(shade(DREAD_LIGHT, 0.22), chill * 0.6);
  sky.fillRect(0, 0, SCENE_WIDTH, height);
}

/** The dark gathers from the edges as Dread rises. */
function closeIn(air: Pen, chill: number): void {
  air.save();
  air.translate(CENTRE, 320);
  air.scale(900, 540);
  const dark = air.createRadialGradient(0, 0, 0.56 - chill * 0.34, 0, 0, 1 - chill * 0.14);
  dark.addColorStop(0, css(PAGE, 0));
  dark.addColorStop(1, css(mix(PAGE, [13, 4, 32], chill), 0.92));
  air.fillStyle = dark;
  air.fillRect(-1, -1, 2, 2);
  air.restore();
}

/** Darkens the room's edges to the page's own colour, so that it has no border at any shape of window. */
export function* fadeIntoPage({ air, height }: Easel, chill: number): Painting {
  function fade(from: Point, to: Point, band: Path2D): void {
    const stops = [0, 0.35, 0.85, 1].map((opacity) => css(PAGE, opacity));
    air.fillStyle = gradient(air, from, to, stops);
    air.fill(band);
  }

  closeIn(air, chill);
  yield;
  const [floor, right] = [FLOOR_LINE + 40, SCENE_WIDTH - SIDE_FADE];
  fade([0, floor], [0, height - 30], box(0, floor, SCENE_WIDTH, height));
  fade([0, TOP_FADE], [0, -50], box(0, 0, SCENE_WIDTH, TOP_FADE));
  fade([SIDE_FADE, 0], [0, 0], box(0, 0, SIDE_FADE, height));
  fade([right, 0], [SCENE_WIDTH, 0], box(right, 0, SCENE_WIDTH, height));
  yield;
}
