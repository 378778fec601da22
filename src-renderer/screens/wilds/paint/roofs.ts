import { BLACK, type Rgb, shade, WOOD } from '../../../scene/paint/colour';
import type { Area, Sheet } from './sheet';
import { box, type Dot, lines } from './strokes';

const SHINGLES: readonly Rgb[] = [
  [142, 72, 50],
  [84, 94, 112],
  [138, 112, 62],
];
const SHINGLE = 0.4;
/** How far above its floor a roof's eaves are drawn. */
const EAVES = 0.5;

/** What is left of an outbuilding's roof: shingles at one gable, and bare rafters beyond them. */
export function paintRoof(sheet: Sheet, house: Area): void {
  const { pen, kindAt } = sheet;
  const { grain } = sheet.plotAt(house.x, house.y);
  const standing = (x: number): number =>
    Array.from({ length: house.height }, (_, row) => kindAt(x, house.y + row)).filter(
      (kind) => kind === 'wall',
    ).length;
  // It survives at the end whose wall is the more whole, which keeps it off the door.
  const fromWest = standing(house.x) >= standing(house.x + house.width - 1);
  const along = (distance: number): number =>
    fromWest ? house.x - 0.15 + distance : house.x + house.width + 0.15 - distance;
  const [top, depth] = [house.y - EAVES - 0.1, house.height + 0.1];
  const ridge = top + depth * 0.42;
  const colour = SHINGLES[Math.floor(grain(130) * SHINGLES.length)] ?? WOOD;

  const timbers: Dot[][] = [
    [
      [along(0.2), ridge],
      [along(house.width * 0.8), ridge],
    ],
  ];
  for (const rafter of [0, 1, 2]) {
    const at = along(1.9 + rafter * 0.8);
    const [north, south] = [
      grain(131 + rafter) < 0.7 ? top + 0.3 : ridge - 0.5,
      grain(134 + rafter) < 0.6 ? top + depth - 0.3 : ridge + 0.6,
    ];
    timbers.push([
      [at, north],
      [at, south],
    ]);
  }
  lines(pen, timbers, 0.26, BLACK, 0.6);
  lines(pen, timbers, 0.15, shade(WOOD, 1.5));

  for (let row = 0; row * SHINGLE < depth; row++) {
    const y = top + row * SHINGLE;
    const count = Math.round(3.4 + Math.sin(row * 0.55 + grain(137) * 6) * 1.2 + grain(140 + row) * 1.6);
    const light = y + SHINGLE / 2 < ridge ? 1.2 : 0.78;
    for (let shingle = 0; shingle < count; shingle++) {
      const x = Math.min(along(shingle * SHINGLE), along((shingle + 1) * SHINGLE));
      box(pen, [x - 0.03, y - 0.03], [SHINGLE + 0.08, SHINGLE + 0.1], shade(colour, 0.3));
      box(
        pen,
        [x, y],
        [SHINGLE - 0.02, SHINGLE - 0.05],
        shade(colour, light * (0.85 + grain(160 + row * 8 + shingle) * 0.3)),
      );
    }
  }
}
