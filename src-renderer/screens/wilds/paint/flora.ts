import type { LandLook } from '../../../../src-shared/views/wilds';
import { BONE, mix, type Rgb, shade, WOOD } from '../../../scene/paint/colour';
import type { Pen, Plot, Sheet } from './sheet';
import { type Dot, facet, lines, oval, shadowUnder } from './strokes';

interface Plant {
  readonly pen: Pen;
  /** A point so far east of its root and above it, scaled to the plant's size. */
  readonly at: (east: number, up: number) => Dot;
  readonly size: number;
  readonly colour: Rgb;
  readonly grain: Plot['grain'];
}

function tuft({ pen, at, colour, grain }: Plant, height: number): Dot[] {
  const tips = [-0.32, -0.16, 0, 0.16, 0.32].map((east, blade) =>
    at(east * 1.2, height * (0.55 + grain(50 + blade) * 0.45)),
  );
  const blades = tips.map((tip, blade) => [at((blade - 2) * 0.07, 0), tip]);
  lines(pen, blades, 0.11, shade(colour, 0.55), 0.6);
  lines(pen, blades, 0.06, shade(colour, 1.15));
  return tips;
}

const FLORA: Readonly<Record<LandLook['flora'], (plant: Plant) => void>> = {
  grass(plant) {
    tuft(plant, 0.6);
  },
  reeds(plant) {
    const { pen, at, grain } = plant;
    if (grain(56) < 0.4) oval(pen, at(0, 0), [0.62, 0.27], [26, 48, 46], 0.75);
    for (const tip of tuft(plant, 0.95).slice(1, 3)) oval(pen, tip, [0.055, 0.14], WOOD);
  },
  heather({ pen, at, colour, grain }) {
    oval(pen, at(0, 0.1), [0.4, 0.22], [44, 54, 38], 0.85);
    for (let bloom = 0; bloom < 5; bloom++) {
      oval(
        pen,
        at(grain(50 + bloom) * 0.64 - 0.32, 0.1 + grain(60 + bloom) * 0.25),
        [0.11, 0.09],
        shade(colour, 0.85 + bloom * 0.1),
      );
    }
  },
  broadleaf({ pen, at, size, colour }) {
    shadowUnder(pen, at(0, 0), 0.6 * size);
    lines(pen, [[at(0, 0), at(0, 0.5)]], 0.17, shade(WOOD, 0.6));
    oval(pen, at(0, 0.8), [0.7 * size, 0.58 * size], shade(colour, 0.45));
    oval(pen, at(0.2, 0.82), [0.42 * size, 0.38 * size], shade(colour, 0.78));
    oval(pen, at(-0.2, 0.88), [0.44 * size, 0.4 * size], colour);
    oval(pen, at(-0.14, 1.1), [0.28 * size, 0.2 * size], shade(colour, 1.3));
  },
  conifer({ pen, at, size, colour }) {
    shadowUnder(pen, at(0, 0), 0.45 * size);
    lines(pen, [[at(0, 0), at(0, 0.3)]], 0.13, shade(WOOD, 0.6));
    for (const [foot, spread] of [
      [0.2, 0.55],
      [0.6, 0.42],
      [1, 0.28],
    ] as const) {
      facet(pen, [at(-spread, foot), at(0, foot + 0.72), at(spread, foot)], shade(colour, 0.62));
      facet(pen, [at(-spread, foot), at(0, foot + 0.72), at(0, foot + 0.04)], shade(colour, 1.15));
    }
  },
  cactus({ pen, at, colour }) {
    const limbs = [
      [at(0, 0), at(0, 1.05)],
      [at(0, 0.4), at(-0.3, 0.45), at(-0.3, 0.78)],
      [at(0, 0.55), at(0.3, 0.6), at(0.3, 0.88)],
    ];
    shadowUnder(pen, at(0, 0), 0.3);
    lines(pen, limbs, 0.24, shade(colour, 0.5));
    lines(pen, limbs, 0.14, shade(colour, 1.1));
  },
  deadwood({ pen, at, colour, grain }) {
    const fork = at(grain(50) * 0.2 - 0.1, 0.6);
    const boughs = [
      [fork, at(-0.35, 0.95), at(-0.4, 1.3)],
      [fork, at(0.15, 1), at(0.05, 1.45)],
      [at(0, 0.4), at(0.42, 0.72), at(0.55, 1.05)],
    ];
    shadowUnder(pen, at(0, 0), 0.3);
    lines(pen, [[at(0, 0), fork]], 0.18, shade(colour, 0.7));
    lines(pen, boughs, 0.09, shade(colour, 0.7));
  },
};

function plantOn({ pen }: Sheet, { x, y, grain }: Plot, colour: Rgb, scale: number): Plant {
  const size = scale * (0.8 + grain(45) * 0.35);
  const [rootX, rootY] = [x + 0.25 + grain(46) * 0.5, y + 0.6 + grain(47) * 0.35];
  const at: Plant['at'] = (east, up) => [rootX + east * size, rootY - up * size];
  return { pen, at, size, grain, colour: shade(mix(colour, BONE, grain(48) * 0.12), 0.85 + grain(49) * 0.3) };
}

export function paintGrowth(sheet: Sheet, plot: Plot): void {
  // A tree beside a trail would hide it, so there the growth stays low.
  const bordersTrail = [-1, 0, 1].some((east) => sheet.kindAt(plot.x + east, plot.y - 1) === 'trail');
  FLORA[bordersTrail ? 'grass' : sheet.flora](plantOn(sheet, plot, sheet.colours.growth, 1));
}

export function paintWeed(sheet: Sheet, plot: Plot): void {
  if (plot.grain(44) < 0.09)
    tuft(plantOn(sheet, plot, mix(sheet.colours.ground, [96, 116, 60], 0.5), 0.7), 0.55);
}
