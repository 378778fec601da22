import type { Architecture } from '../../../../src-shared/views/scene';
import { BLACK, BLOOD, BRASS, css, IRON, mix, MOSS, shade, WHITE, WOOD } from '../colour';
import { haze, type Easel } from '../easel';
import { paintPillar } from '../masonry';
import { blob, box, oval, paired, polygon, segment, type Point } from '../shapes';
import { paintBone, paintPlank, paintSkull, spiral, tendril } from './motifs';

type PillarPainter = (easel: Easel, x: number, base: number, width: number) => void;

const ROUNDNESS = [0.62, 0.12, 0, 0.12, 0.62];

function round(easel: Easel, shape: Path2D, x: number, width: number): void {
  easel.darken(shape, [x - width / 2, 0], [x + width / 2, 0], ROUNDNESS);
}

function castShade(easel: Easel, x: number, base: number, width: number): void {
  easel.darken(box(x - width, 0, width * 2, base), [x - width, 0], [x + width, 0], [0, 0.8, 0.8, 0]);
  easel.shadow({ x, y: base, size: width * 1.4 });
}

/** An outline whose half-width is `half` of the share of the way up. */
function column(
  { materials: { dice } }: Easel,
  x: number,
  base: number,
  top: number,
  half: (share: number) => number,
): Point[] {
  const side = (sign: number): Point[] =>
    Array.from({ length: 13 }, (_, step) => [
      x + sign * half(step / 12) * dice.between(0.88, 1.12),
      base + ((top - base) * step) / 12,
    ]);
  return [...side(-1), ...side(1).reverse()];
}

const bone: PillarPainter = (easel, x, base, width) => {
  castShade(easel, x, base, width * 1.1);
  easel.block(box(x - width * 0.7, base - 34, width * 1.4, 36, 3), 1, 0.85);
  for (let y = base - 34; y > 0; y -= 142) {
    for (const offset of [-0.38, 0.38, -0.14, 0.14])
      paintBone(easel, { x: x + offset * width, y, size: 104 }, 0, 1.15 - Math.abs(offset));
    easel.inked(box(x - width / 2, y - 56, width, 7), IRON, 1);
    for (const offset of [-0.42, 0.42, 0])
      paintSkull(
        easel,
        { x: x + offset * width, y: y - 102, size: offset ? 36 : 44 },
        1.1 - Math.abs(offset) / 2,
      );
  }
};

const marble: PillarPainter = (easel, x, base, width) => {
  const colour = mix(easel.materials.stone, WHITE, 0.55);
  const shaft = box(x - width * 0.42, 60, width * 0.84, base - 60);
  easel.shadow({ x, y: base, size: width * 1.4 });
  easel.inked(shaft, colour, 0.75);
  for (const flute of [-0.28, -0.1, 0.1, 0.28])
    easel.line(segment(x + flute * width, 100, x + flute * width, base - 90), 3, shade(colour, 0.6), 0.66);
  round(easel, shaft, x, width * 0.84);
  easel.inked(box(x - width * 0.6, base - 70, width * 1.2, 70), shade(colour, 0.7));
  easel.inked(box(x - width * 0.66, base - 82, width * 1.32, 13, 6), BRASS, 1);
  easel.sketch({ x, y: 100, size: width * 1.8 }, [
    [paired('M0 0H24Q24-20 36-30Q48-30 44-46H46V-58H0Z'), BRASS],
    [paired('M8-2Q6-24 16-30M20-38q14-8 16 2'), shade(BRASS, 0.35), 2],
  ]);
};

const timber: PillarPainter = (easel, x, base, width) => {
  const wood = mix(shade(WOOD, 1.3), easel.materials.stone, 0.3);
  easel.shadow({ x, y: base, size: width * 1.4 });
  for (const side of [-1, 1])
    easel.rod(segment(x, 130, x + side * width * 1.7, 26), width * 0.36, shade(wood, 0.8), 0.8);
  paintPlank(easel, x - width * 0.4, -5, width * 0.8, base + 5, wood, 0.9);
  easel.darken(box(x - width * 0.4, 0, width * 0.8, base), [0, base - 130], [0, base], [0, 0.6]);
  for (const y of [126, base - 110]) {
    easel.inked(box(x - width * 0.44, y, width * 0.88, 15), shade(IRON, 1.3), 1);
    for (const side of [-1, 1]) easel.stain(oval(x + side * width * 0.24, y + 7, 3), css(shade(IRON, 3)));
  }
};

const menhir: PillarPainter = (easel, x, base, width) => {
  const { dice, stone } = easel.materials;
  const top = dice.between(70, 130);
  const shape = polygon(column(easel, x, base, top, (share) => width * (0.76 - share ** 4 * 0.42)));
  easel.shadow({ x, y: base, size: width * 1.8 });
  easel.trace(shape, 22, css(BLACK, 0.4));
  easel.inked(shape, shade(stone, 1.3));
  round(easel, shape, x, width * 1.7);
  for (const y of [top + 62, top + 116])
    easel.line(spiral({ x, y, size: width * 0.42 }), 3, shade(stone, 0.4), 0.6);
  haze(easel.colours, { x, y: base - 20, reach: width, flatten: 0.6, colour: MOSS, power: 0.9 });
};

const dripstone: PillarPainter = (easel, x, base, width) => {
  const { dice, stone } = easel.materials;
  const waist = dice.between(0.5, 0.7);
  const shape = blob(
    column(easel, x, base + 14, -30, (share) => width * (0.24 + Math.abs(share - waist) ** 2 * 3)),
  );
  easel.shadow({ x, y: base, size: width * 2 });
  easel.inked(shape, mix(shade(stone, 1.5), [180, 150, 110], 0.35));
  easel.within(shape, () => {
    for (let drip = 0; drip < 16; drip++)
      easel.fill(
        tendril(dice, [x + dice.between(-width, width), dice.between(-20, base - 60)], 0.25, 130, 9),
        shade(stone, dice.between(0.8, 1.9)),
        0.92,
      );
  });
  round(easel, shape, x, width * 2);
};

const birch: PillarPainter = (easel, x, base, width) => {
  const { dice } = easel.materials;
  const lean = dice.between(-0.06, 0.06);
  const trunk = polygon(
    column(easel, x, base + 8, -20, (share) => width * (0.36 - share * 0.14)).map(([at, y]) => [
      at + (base - y) * lean,
      y,
    ]),
  );
  easel.shadow({ x, y: base + 6, size: width * 1.3 });
  for (const turn of [0.63, 0.87])
    easel.inked(tendril(dice, [x + lean * 300, dice.between(130, 200)], turn, 190, 13, 1), shade(WHITE, 0.7));
  easel.inked(trunk, shade(WHITE, 0.92));
  easel.within(trunk, () => {
    for (let y = 10; y < base; y += dice.between(10, 34))
      easel.stain(
        oval(x + (base - y) * lean + dice.between(-18, 18), y, dice.between(6, 15), dice.between(1, 4)),
        css(BLACK, 0.8),
      );
  });
  round(easel, trunk, x + lean * 200, width * 1.3);
};

const sinew: PillarPainter = (easel, x, base, width) => {
  const { dice, stone } = easel.materials;
  easel.shadow({ x, y: base, size: width * 1.8 });
  for (const offset of [-1, 1, -0.6, 0.6, -0.2, 0.2]) {
    const cord = new Path2D(
      `M${x + offset * width} ${base + dice.between(-4, 8)}C${x} ${base - 90} ${x - offset * width * 0.3} 130 ${x + offset * width * 1.5} -20`,
    );
    easel.rod(
      cord,
      width * 0.24,
      shade(mix(stone, BLOOD, dice.between(0, 0.6)), 1.5 - Math.abs(offset) * 0.6),
    );
    easel.trace(cord, 2, css(WHITE, 0.22));
  }
};

export const PILLAR_PAINTERS: Record<Architecture['pillars'], PillarPainter | null> = {
  stone: paintPillar,
  bone,
  marble,
  timber,
  menhir,
  dripstone,
  birch,
  sinew,
  none: null,
};
