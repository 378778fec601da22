import { type Area, grainAt, type Pen } from './sheet';

const SIZE = 96;

function paintGrit(): OffscreenCanvas {
  const image = new ImageData(SIZE, SIZE);
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      const relief =
        grainAt(x, y, 0) * 0.5 + grainAt(x >> 1, y >> 1, 1) * 0.3 + grainAt(x >> 2, y >> 1, 2) * 0.2 - 0.5;
      image.data.set(
        relief > 0 ? [255, 240, 210, relief * 56] : [0, 0, 0, -relief * 130],
        (y * SIZE + x) * 4,
      );
    }
  }
  return canvasOf(image);
}

export function canvasOf(image: ImageData): OffscreenCanvas {
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas;
}

let grit: OffscreenCanvas | undefined;

/** Roughens the flat colours of a finished patch, a pixel at a time. */
export function weather(pen: Pen, area: Area, scale: number): void {
  const [left, top] = [area.x * scale, area.y * scale];
  pen.setTransform(1, 0, 0, 1, -left, -top);
  pen.fillStyle = pen.createPattern((grit ??= paintGrit()), 'repeat') ?? 'transparent';
  pen.fillRect(left, top, pen.canvas.width, pen.canvas.height);
}
