import type { Point } from '../../../../src-shared/commands/wilds';
import type { Frame } from '../camera';

/** The dark that gathers from the edges of the stage. */
export interface Vignette {
  /** Where the camera was and is. All between stays clear, or a long walk would begin in the dark. */
  readonly from: Point;
  readonly to: Point;
  readonly frame: Frame;
  readonly chill: number;
}

function distanceOutside(at: number, one: number, other: number): number {
  return Math.max(0, Math.min(one, other) - at, at - Math.max(one, other));
}

/** From 0 where a tile is clear to 1 where it is lost in the dark. */
export function vignetteAt({ from, to, frame, chill }: Vignette, x: number, y: number): number {
  const across = distanceOutside(x + 0.5, from[0], to[0]) / (frame.columns * 0.75);
  const down = distanceOutside(y + 0.5, from[1], to[1]) / (frame.rows * 0.9);
  const clear = 0.62 - chill * 0.34;
  return Math.min(1, Math.max(0, (Math.hypot(across, down) - clear) / (1.12 - clear)));
}
