import { contains, type Point, pointsIn, type Rect, type Size, squareAround, within } from './geometry';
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

export function unpackFog(packed: string, size: Size): Fog {
  const cells = { x: 0, y: 0, width: Math.ceil(size.width / CELL), height: Math.ceil(size.height / CELL) };
  const digits = Array.from(
    { length: Math.ceil((cells.width * cells.height) / BITS_PER_DIGIT) },
    (_, index) => parseInt(packed[index] ?? '0', 16),
  );
  const cellOf = ([x, y]: Point): Point => [Math.floor(x / CELL), Math.floor(y / CELL)];
  const bitOf = ([x, y]: Point): { digit: number; mask: number } => {
    const index = y * cells.width + x;
    return { digit: Math.floor(index / BITS_PER_DIGIT), mask: 1 << (index % BITS_PER_DIGIT) };
  };
  const lift = (cell: Point): void => {
    if (!contains(cells, cell)) return;
    const { digit, mask } = bitOf(cell);
    digits[digit] = (digits[digit] ?? 0) | mask;
  };

  return {
    isSeen(point) {
      const { digit, mask } = bitOf(cellOf(point));
      return contains(boundsOf(size), point) && ((digits[digit] ?? 0) & mask) !== 0;
    },
    lookFrom(eye, sight) {
      for (const cell of pointsIn(squareAround(cellOf(eye), Math.ceil(sight / CELL)))) {
        if (within([cell[0] * CELL + 1, cell[1] * CELL + 1], eye, sight)) lift(cell);
      }
    },
    reveal(area) {
      for (const point of pointsIn(area)) lift(cellOf(point));
    },
    pack: () =>
      digits
        .map((digit) => digit.toString(16))
        .join('')
        .replace(/0+$/, ''),
  };
}
