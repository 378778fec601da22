import type { Painting } from './easel';

/**
 * The first channel of an image, blurred, which turns each step in a relief into a bevel. A canvas's own blur
 * would work on all four channels, and is the slowest thing that it does without a graphics card.
 */
export function* bevelled({ data, width, height }: ImageData, gap: number): Painting<Uint16Array> {
  const across = new Uint16Array(width * height);
  const both = new Uint16Array(width * height);
  const [near, below] = [gap * 4, gap * width];
  for (let y = 0; y < height; y++) {
    for (let at = y * width + gap * 2, end = (y + 1) * width - gap * 2; at < end; at++) {
      const from = at * 4;
      across[at] =
        (data[from - near * 2] ?? 0) +
        (data[from + near * 2] ?? 0) +
        3 * ((data[from - near] ?? 0) + (data[from + near] ?? 0)) +
        4 * (data[from] ?? 0);
    }
    yield;
  }
  for (let y = gap * 2; y < height - gap * 2; y++) {
    for (let at = y * width, end = at + width; at < end; at++) {
      both[at] =
        (across[at - below * 2] ?? 0) +
        (across[at + below * 2] ?? 0) +
        3 * ((across[at - below] ?? 0) + (across[at + below] ?? 0)) +
        4 * (across[at] ?? 0);
    }
    yield;
  }
  return both;
}

/** How many times larger than the image's own values those of `bevelled` are. */
export const BEVEL_GAIN = 144;
