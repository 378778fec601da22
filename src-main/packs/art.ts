import { imageSize } from 'image-size';
import { inMegabytes, LIMITS } from './limits';
import { FileFault, type ProblemLog } from './problems/problem';
import type { PackFile } from './sources/source';

export const ART_FOLDER = 'art';

export interface Art {
  readonly bytes: Buffer;
  readonly mimeType: string;
}

export interface Image {
  readonly file: PackFile;
  /** Whether its bytes are an image that the game shows, whatever its name says. */
  readonly isRaster: boolean;
}

const RASTER_NAME = /\.(png|jpe?g|webp)$/i;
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

/** Returns nothing for a file that is not PNG, JPEG or WebP by its first bytes. Throws for one past a limit. */
export function readImage(file: PackFile): Art | undefined {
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

export function inspectImage(file: PackFile, log: ProblemLog): Image {
  // A file that could not be read is already reported, and need not be again wherever it is named.
  const isRaster =
    RASTER_NAME.test(file.name) && (log.attempt(file.file, () => Boolean(readImage(file))) ?? true);
  return { file, isRaster };
}
