import svgpath from 'svgpath';

/** Outlines have a point about this often, which the painter needs to roughen them. */
const STEP = 5;
const MOST_STEPS = 16;

export type Point = readonly [x: number, y: number];

export function sharesOver(length: number): number[] {
  const steps = Math.min(MOST_STEPS, Math.max(2, Math.ceil(length / STEP)));
  return Array.from({ length: steps }, (_, step) => step / steps);
}

export function cubic(a: number, b: number, c: number, d: number, share: number): number {
  const rest = 1 - share;
  return rest * rest * (rest * a + 3 * share * b) + share * share * (3 * rest * c + share * d);
}

export function pathOutlines(text: string): Point[][] {
  const outlines: Point[][] = [];
  const follow = (x0: number, y0: number, [x1 = 0, y1 = 0, x2 = 0, y2 = 0, x = 0, y = 0]: number[]): void => {
    const length = Math.hypot(x1 - x0, y1 - y0) + Math.hypot(x - x1, y - y1);
    for (const share of [...sharesOver(length).slice(1), 1])
      outlines.at(-1)?.push([cubic(x0, x1, x2, x, share), cubic(y0, y1, y2, y, share)]);
  };
  svgpath(text)
    .abs()
    .unarc()
    .unshort()
    .iterate(([command, ...values], _index, x0, y0) => {
      const [a = 0, b = 0, c = 0, d = 0] = values;
      const line = (x: number, y: number): void => follow(x0, y0, [x0, y0, x, y, x, y]);
      if (command === 'M') outlines.push([[a, b]]);
      else if (command === 'C') follow(x0, y0, values);
      else if (command === 'Q')
        follow(x0, y0, [(x0 + 2 * a) / 3, (y0 + 2 * b) / 3, (c + 2 * a) / 3, (d + 2 * b) / 3, c, d]);
      else if (command === 'H') line(a, y0);
      else if (command === 'V') line(x0, a);
      else if (command === 'Z') line(...(outlines.at(-1)?.[0] ?? [x0, y0]));
      else line(a, b);
    });
  return outlines;
}
