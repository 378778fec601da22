import { blurred } from './blur';
import type { Painting } from './easel';
import { grainAt } from './grain';
import { takePen } from './pens';

const SIDE = 512;
const HIGHLIGHT = Uint8ClampedArray.of(255, 244, 224);
const SHADOW = Uint8ClampedArray.of(4, 0, 16);

/**
 * Light and shade that round a flat emblem into a carving. It is translucent, to lie over the emblem in any
 * colour: two blurs of the outline make its relief, lit from the upper left with a rim of light on the right.
 */
export function* carveFigure(outline: string | undefined): Painting<ImageBitmap> {
  const pen = takePen('figure', SIDE, SIDE);
  pen.fill(new Path2D(outline));
  const solid = pen.getImageData(0, 0, SIDE, SIDE).data;
  yield;
  const bevel = yield* blurred('figure', pen.canvas, 3);
  const swell = yield* blurred('figure', pen.canvas, 15);
  const opacity = (layer: Uint8ClampedArray, x: number, y: number): number =>
    layer[(y * SIDE + x) * 4 + 3] ?? 0;
  const relief = (x: number, y: number): number =>
    opacity(bevel, x, y) * 0.3 + opacity(swell, x, y) * 2 + grainAt(x, y) * 7;

  const shading = new ImageData(SIDE, SIDE);
  for (let y = 0; y < SIDE; y++) {
    yield;
    for (let x = 0; x < SIDE; x++) {
      if (opacity(solid, x, y) === 0) continue;
      const across = relief(x + 2, y) - relief(x - 2, y);
      const down = relief(x, y + 2) - relief(x, y - 2);
      const rim = Math.max(0, -across - 62) * 2.6;
      const light = across * 0.5 + down * 0.62 + rim + grainAt(x >> 1, y >> 2) * 9 - (y / SIDE) * 26 - 6;
      const strength = (Math.abs(light) * opacity(solid, x, y)) / 128;
      shading.data.set(light > 0 ? HIGHLIGHT : SHADOW, (y * SIDE + x) * 4);
      shading.data[(y * SIDE + x) * 4 + 3] = strength;
    }
  }
  pen.putImageData(shading, 0, 0);
  return pen.canvas.transferToImageBitmap();
}
