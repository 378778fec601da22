import { BLACK, mix, shade } from '../../../scene/paint/colour';
import type { Plot, Sheet } from './sheet';
import { type Dot, facet, lines, shadowUnder } from './strokes';

const SNOW = [232, 236, 240] as const;
const AROUND: readonly Dot[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
  [-1, -1],
  [1, -1],
];

/** Foothills at a range's edge, and fewer, taller peaks within. None stands over ground that can be walked. */
export function paintMountain(sheet: Sheet, plot: Plot): void {
  const { x, y, grain } = plot;
  const isRinged = (reach: number): boolean =>
    AROUND.every(([east, south]) =>
      ['mountain', 'unseen'].includes(sheet.kindAt(x + east * reach, y + south * reach)),
    );
  if (!isRinged(1)) paintPeak(sheet, plot, 0.55 + grain(30) * 0.4);
  else if (isRinged(2) && grain(31) < 0.24) paintPeak(sheet, plot, 1.7 + grain(30) * 0.6);
  else if (grain(31) > 0.62) paintPeak(sheet, plot, 1.05 + grain(30) * 0.4);
}

function paintPeak({ pen, colours }: Sheet, { x, y, grain }: Plot, size: number): void {
  const [middle, foot] = [x + 0.35 + grain(32) * 0.3, y + 0.8 + grain(33) * 0.25];
  const at = (east: number, up: number): Dot => [
    middle + east * size * 1.1,
    foot - up * size * (size < 1 ? 0.75 : 1),
  ];
  const lean = grain(34) * 0.4 - 0.2;
  const top = at(lean, 1.05 + grain(35) * 0.25);
  const [west, east] = [
    at(-0.5 + lean / 2, 0.5 + grain(36) * 0.2),
    at(0.5 + lean / 2, 0.45 + grain(37) * 0.3),
  ];
  const ridge = [at(lean - 0.1, 0.7), at(lean + 0.16, 0.38), at(0.08, -0.12)];
  const rock = shade(colours.rock, 0.85 + grain(38) * 0.25);

  shadowUnder(pen, at(0.1, 0), size * 0.75);
  facet(
    pen,
    [at(-0.95, 0), west, top, east, at(0.95, 0), at(0.08, -0.12)],
    shade(mix(rock, [40, 50, 80], 0.2), 0.55),
  );
  facet(pen, [at(-0.95, 0), west, top, ...ridge], shade(rock, 1.12));
  facet(pen, [at(-0.95, 0), west, at(-0.3, 0.2), at(-0.4, -0.06)], shade(rock, 0.88));
  if (size > 1.5)
    facet(pen, [top, at(lean - 0.1, 0.7), at(lean - 0.2, 0.82), at(lean - 0.33, 0.74)], mix(rock, SNOW, 0.6));
  lines(pen, [[at(-0.95, 0), west, top, east, at(0.95, 0)]], 0.05, BLACK, 0.45);
}

export function paintBoulder({ pen, colours }: Sheet, { x, y, grain }: Plot): void {
  const at = (east: number, south: number): Dot => [x + east, y + south];
  const crown = at(0.35 + grain(40) * 0.3, 0.02);
  const outline = [at(0.06, 0.78), at(0.14, 0.25), crown, at(0.88, 0.3), at(0.96, 0.8), at(0.5, 0.92)];
  shadowUnder(pen, at(0.5, 0.8), 0.48);
  facet(pen, outline, shade(colours.rock, 0.68));
  facet(
    pen,
    [at(0.06, 0.78), at(0.14, 0.25), crown, at(0.72, 0.28), at(0.5, 0.55)],
    shade(colours.rock, 1.25),
  );
  lines(pen, [[...outline, at(0.06, 0.78)]], 0.05, BLACK, 0.5);
}
