import { BLACK, css, type Rgb } from '../../../scene/paint/colour';
import type { Pen } from './sheet';

export type Dot = readonly [number, number];

export function box(pen: Pen, [x, y]: Dot, [width, height]: Dot, colour: Rgb, opacity = 1): void {
  pen.fillStyle = css(colour, opacity);
  pen.fillRect(x, y, width, height);
}

export function oval(pen: Pen, [x, y]: Dot, [across, down]: Dot, colour: Rgb, opacity = 1): void {
  pen.fillStyle = css(colour, opacity);
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  pen.fill();
}

export function facet(pen: Pen, corners: readonly Dot[], colour: Rgb, opacity = 1): void {
  pen.fillStyle = css(colour, opacity);
  pen.beginPath();
  for (const [x, y] of corners) pen.lineTo(x, y);
  pen.fill();
}

/** Strokes several lines at once, so that where they cross they are no darker. */
export function lines(
  pen: Pen,
  runs: readonly (readonly Dot[])[],
  width: number,
  colour: Rgb,
  opacity = 1,
): void {
  pen.strokeStyle = css(colour, opacity);
  pen.lineWidth = width;
  pen.beginPath();
  for (const run of runs) {
    run.forEach(([x, y], index) => {
      if (index === 0) pen.moveTo(x, y);
      else pen.lineTo(x, y);
    });
  }
  pen.stroke();
}

/** The moon is in the north-west, so shadows fall to the south-east. */
export function shadowUnder(pen: Pen, [x, y]: Dot, radius: number): void {
  oval(pen, [x + radius * 0.45, y + radius * 0.1], [radius * 1.15, radius * 0.5], BLACK, 0.3);
}
