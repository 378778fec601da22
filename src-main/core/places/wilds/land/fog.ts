import type { Point } from '../../../../../src-shared/commands/wilds';
import { contains, pointsIn, type Rect, type Size, squareAround, within } from './geometry';
import { boundsOf } from './tiles';

/** Fog lifts in squares of this many tiles. With a bit for each, a chunk's fog is under 200 hex digits. */
const CELL = 3;
const BITS_PER_DIGIT = 4;

/** What has been seen of one chunk. It can only grow. */
export interface Fog {
  readonly isSeen: (point: Point) => boolean;
  readonly lookFrom: (eye: Point, sight: number) => void;
  readonly reveal: (area: Rect) => void;
  readonly pack: () => string;
}

function maskOf(cell: number): number {
  return 1 << (cell % BITS_PER_DIGIT);
}

export function unpackFog(packed: string, size: Size): Fog {
  const columns = Math.ceil(size.width / CELL);
  const digits = Array.from(
    { length: Math.ceil((columns * Math.ceil(size.height / CELL)) / BITS_PER_DIGIT) },
    (_, index) => parseInt(packed[index] ?? '0', 16),
  );
  const bounds = boundsOf(size);
  const cellOf = (tile: Point): number => Math.floor(tile[1] / CELL) * columns + Math.floor(tile[0] / CELL);
  const lift = (tile: Point): void => {
    const digit = Math.floor(cellOf(tile) / BITS_PER_DIGIT);
    if (contains(bounds, tile)) digits[digit] = (digits[digit] ?? 0) | maskOf(cellOf(tile));
  };

  return {
    isSeen(tile) {
      const cell = cellOf(tile);
      return (
        contains(bounds, tile) && ((digits[Math.floor(cell / BITS_PER_DIGIT)] ?? 0) & maskOf(cell)) !== 0
      );
    },
    lookFrom(eye, sight) {
      const eyeCell: Point = [Math.floor(eye[0] / CELL), Math.floor(eye[1] / CELL)];
      for (const [column, row] of pointsIn(squareAround(eyeCell, Math.ceil(sight / CELL)))) {
        if (within([column * CELL + 1, row * CELL + 1], eye, sight)) lift([column * CELL, row * CELL]);
      }
    },
    reveal(area) {
      pointsIn(area).forEach(lift);
    },
    pack: () =>
      digits
        .map((digit) => digit.toString(16))
        .join('')
        .replace(/0+$/, ''),
  };
}
