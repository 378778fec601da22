import type { LandLook } from '../../../src-shared/views/wilds';
import type { Dice } from '../dice';
import type { Spot } from '../geometry';
import { roughOval, tendril } from './architecture/motifs';
import { mix, MOSS, shade, WHITE, WOOD, type Rgb } from './colour';
import type { Easel } from './easel';
import { around, placed, polygon, type Point } from './shapes';

type PlantPainter = (easel: Easel, spot: Spot, colour: Rgb) => void;

const CACTUS =
  'M-6 0V-30Q-24-28-24-44V-60Q-19-68-15-60V-44Q-14-39-6-40V-78Q0-88 6-78V-50Q13-49 14-54V-68Q18-75 22-68V-52Q22-39 6-41V0Z';

export const paintTuft: PlantPainter = (easel, { x, y, size }, colour) => {
  const { dice } = easel.materials;
  const blades = [-1, -0.3, 0.4, 1].flatMap((lean): Point[] => [
    [x + lean * 4 - 2, y],
    [x + lean * size * 0.5, y - size * dice.between(0.6, 1.2)],
    [x + lean * 4 + 2, y],
  ]);
  easel.fill(polygon(blades), colour, 0.55);
};

/** A mass of leaves about its middle, lighter toward the top. */
export const paintLeaves: PlantPainter = (easel, { x, y, size }, colour) => {
  const { dice } = easel.materials;
  easel.fill(polygon(roughOval(dice, [x, y], size * 0.9, size * 0.65, 20)), shade(colour, 0.5), 0.7);
  for (const [brightness, lift] of [
    [0.8, 0],
    [1.2, 0.2],
  ] as const) {
    const leaves = new Path2D();
    for (let leaf = 0; leaf < 12; leaf++) {
      const [across, down] = around([0, 0], size * Math.sqrt(dice.between(0, 0.7)), dice.between(0, 1));
      leaves.addPath(
        placed(
          'M0 0Q-34-50 0-100Q34-50 0 0Z',
          { x: x + across, y: y + down * 0.65 - size * lift, size: 12 + size / 6 },
          dice.between(100, 260),
        ),
      );
    }
    easel.fill(leaves, shade(colour, brightness), 0.74 + lift / 3);
  }
};

export const paintFern: PlantPainter = (easel, spot, colour) => {
  const teeth = Array.from({ length: 9 }, (_, step) => [14 - step * 1.4, -16 - step * 9] as const);
  const edge = (side: number): Point[] =>
    teeth.flatMap(([half, y]): Point[] => [
      [side * 2, y + 3],
      [side * half, y - 5],
    ]);
  const frond = polygon([[0, 0], ...edge(-1), [0, -100], ...edge(1).reverse()]);
  for (const tilt of [-72, 70, -44, 42, -16, 14])
    easel.inked(placed(frond, spot, tilt), shade(colour, 1.1 - Math.abs(tilt) / 160));
};

/** A fir, as one jagged outline. */
export function fir(dice: Dice, { x, y, size }: Spot): Path2D {
  const tiers = 11;
  const side = (sign: number): Point[] =>
    Array.from({ length: tiers }, (_, tier): Point[] => {
      const share = (tier + 1) / tiers;
      const [reach, level] = [
        sign * size * 0.21 * share * dice.between(0.8, 1.15),
        y - size * (1 - share * 0.9),
      ];
      return [
        [x + reach, level],
        [x + reach * 0.4, level - size * 0.015],
      ];
    }).flat();
  return polygon([[x, y - size], ...side(1), [x + size / 60, y], [x - size / 60, y], ...side(-1).reverse()]);
}

const bareTree = (dice: Dice, { x, y, size }: Spot): Path2D => tendril(dice, [x, y], 0.75, size, size / 9, 2);

function stalks(easel: Easel, spot: Spot, colour: Rgb, head: string, headColour: Rgb): void {
  const { dice } = easel.materials;
  for (let stalk = 0; stalk < 11; stalk++) {
    const root = {
      x: spot.x + spot.size * dice.between(-0.16, 0.16),
      y: spot.y + dice.between(-5, 5),
      size: spot.size * dice.between(0.3, 0.55),
    };
    const tilt = dice.between(-16, 16);
    easel.fill(
      placed('M-2 0L0-100L2 0ZM0 0Q2-50 24-70Q8-44 4 0Z', root, tilt),
      shade(colour, dice.between(0.7, 1.3)),
      0.75,
    );
    if (stalk % 2 === 0) easel.fill(placed(head, root, tilt), headColour, 0.85);
  }
}

/** What grows close by. `size` is the height that a tree would have there. */
export const FLORA_PAINTERS: Record<LandLook['flora'], PlantPainter> = {
  grass: (easel, spot, colour) =>
    stalks(
      easel,
      { ...spot, size: spot.size * 0.55 },
      colour,
      'M0-74Q-7-90 0-112Q7-90 0-74Z',
      mix(colour, WHITE, 0.3),
    ),
  reeds: (easel, spot, colour) => stalks(easel, spot, colour, 'M-3-70V-92Q0-97 3-92V-70Z', WOOD),
  heather(easel, { x, y, size }, colour) {
    for (const side of [-1, 1, 0])
      paintLeaves(
        easel,
        { x: x + side * size * 0.11, y: y - size * 0.04, size: size * 0.11 },
        side ? shade(colour, 1.4) : mix(colour, MOSS, 0.5),
      );
  },
  broadleaf(easel, spot, colour) {
    const { dice } = easel.materials;
    easel.inked(bareTree(dice, spot), WOOD);
    for (let mass = 0; mass < 11; mass++) {
      const [x, y] = around(
        [spot.x, spot.y - spot.size * 0.8],
        spot.size * dice.between(0.08, 0.26),
        mass / 11,
      );
      paintLeaves(easel, { x, y, size: spot.size * 0.17 }, shade(colour, dice.between(0.9, 1.4)));
    }
  },
  conifer(easel, spot, colour) {
    const shape = fir(easel.materials.dice, spot);
    easel.inked(shape, colour, 0.7);
    easel.darken(shape, [spot.x - spot.size * 0.1, 0], [spot.x + spot.size * 0.1, 0], [0.55, 0]);
  },
  cactus: (easel, spot, colour) =>
    easel.sketch({ ...spot, size: spot.size * 0.8 }, [
      [CACTUS, colour],
      ['M-2 0V-78M2 0V-78M-19-44V-60M18-52V-68', shade(colour, 0.45), 0.6],
    ]),
  deadwood: (easel, spot, colour) => easel.inked(bareTree(easel.materials.dice, spot), shade(colour, 1.3)),
};

/** What grows far off, where only its outline shows. Low growth does not show at all. */
export const FLORA_OUTLINES: Partial<Record<LandLook['flora'], (dice: Dice, spot: Spot) => Path2D>> = {
  conifer: fir,
  deadwood: bareTree,
  reeds: bareTree,
  cactus: (_dice, spot) => placed(CACTUS, { ...spot, size: spot.size * 0.6 }),
  broadleaf(dice, spot) {
    const tree = tendril(dice, [spot.x, spot.y], 0.75, spot.size, spot.size / 10, 1);
    for (let mass = 0; mass < 9; mass++) {
      const middle = around(
        [spot.x, spot.y - spot.size * 0.85],
        spot.size * dice.between(0.1, 0.3),
        mass / 9,
      );
      tree.addPath(polygon(roughOval(dice, middle, spot.size * 0.15, spot.size * 0.1, 18)));
    }
    return tree;
  },
};
