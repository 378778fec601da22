import type { Painting } from './easel';
import { dry, takePen } from './pens';
import { box } from './shapes';

const BAND = 64;

/** The pixels of a blurred copy, made a band at a time. */
export function* blurred(use: string, source: OffscreenCanvas, radius: number): Painting<Uint8ClampedArray> {
  const { width, height } = source;
  const pen = takePen(`blur ${use}`, width, height);
  pen.filter = `blur(${radius}px)`;
  for (let top = 0; top < height; top += BAND) {
    pen.save();
    pen.clip(box(0, top, width, BAND));
    pen.drawImage(source, 0, 0);
    pen.restore();
    dry(pen);
    yield;
  }
  return pen.getImageData(0, 0, width, height).data;
}
