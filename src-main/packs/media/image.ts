import { imageSize } from 'image-size';
import { inMegabytes, LIMITS } from '../limits';
import { FileFault } from '../problems/problem';
import type { PackFile } from '../sources/source';
import type { Media, MediaFormat } from './format';

const RASTER_MARKS = [
  { mimeType: 'image/png', start: '\x89PNG\r\n\x1a\n', at: 0 },
  { mimeType: 'image/jpeg', start: '\xff\xd8\xff', at: 0 },
  { mimeType: 'image/webp', start: 'WEBPVP8', at: 8 },
];

function measure(bytes: Buffer): { width: number; height: number } | undefined {
  try {
    return imageSize(bytes);
  } catch {
    return undefined;
  }
}

function readImage(file: PackFile): Media | undefined {
  if (file.size > LIMITS.imageBytes) {
    const limit = inMegabytes(LIMITS.imageBytes);
    throw new FileFault('too-large', `This image is ${inMegabytes(file.size)}, and the limit is ${limit}.`);
  }

  const bytes = file.read();
  const head = bytes.toString('latin1', 0, 16);
  const mimeType = RASTER_MARKS.find(({ start, at }) => head.startsWith(start, at))?.mimeType;
  const size = mimeType === undefined ? undefined : measure(bytes);
  if (mimeType === undefined || !size) return undefined;
  if (Math.max(size.width, size.height) > LIMITS.imageSide) {
    const message = `This image is ${size.width} x ${size.height} px. A side is at most ${LIMITS.imageSide} px.`;
    throw new FileFault('too-large', message);
  }
  return { bytes, mimeType };
}

export const IMAGE: MediaFormat = {
  folder: 'art',
  noun: 'image',
  usualName: /\.(png|jpe?g|webp)$/i,
  extension: '.png',
  description: 'a PNG, JPEG or WebP image',
  read: readImage,
};
