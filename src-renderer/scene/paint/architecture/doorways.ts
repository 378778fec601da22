import type { Architecture } from '../../../../src-shared/views/scene';
import { BLACK, BRASS, css, mix, MOSS, RUST, shade, SOIL, WHITE, WOOD, type Rgb } from '../colour';
import { paintChain } from '../dressing';
import type { Easel } from '../easel';
import { paintLeaves } from '../flora';
import { paintPassage } from '../masonry';
import {
  archOutline,
  archShape,
  around,
  box,
  oval,
  placed,
  polygon,
  segment,
  widened,
  type Arch,
  type Point,
} from '../shapes';
import { paintBone, paintGear, paintPlank, paintRock, paintSkull, spiral, tendril } from './motifs';

/** Paints a way on, and returns its opening. Every one is dark inside, so that its sign can be read. */
type DoorwayPainter = (easel: Easel, arch: Arch, thickness: number) => Path2D;

const squared = ({ x, base, width, height }: Arch): Path2D =>
  box(x - width / 2, base - height, width, height);

/** One outline, ever smaller and darker, over a floor that runs back with it. */
function recede(easel: Easel, arch: Arch, shapeOf: (arch: Arch) => Path2D, colour: Rgb): Path2D {
  const { x, base, width, height } = arch;
  const opening = shapeOf(arch);
  easel.trace(opening, 64, css(BLACK, 0.3));
  easel.fill(opening, shade(colour, 0.45), 0.4);
  easel.within(opening, () => {
    [0.24, 0.11, 0.04, 0].forEach((brightness, depth) => {
      const scale = 0.86 ** (depth + 1);
      const rib = {
        ...arch,
        base: base - (1 - scale) * height * 0.3,
        width: width * scale,
        height: height * scale,
      };
      easel.fill(shapeOf(rib), shade(colour, brightness), 0.3 - depth * 0.08);
    });
    const ground = new Path2D(
      `M${x - width / 2} ${base}l${width * 0.22} ${-height * 0.13}h${width * 0.56}L${x + width / 2} ${base}Z`,
    );
    easel.fill(ground, shade(colour, 0.7), 0.3);
    easel.darken(ground, [0, base], [0, base - height * 0.13], [0, 1]);
  });
  return opening;
}

const arch: DoorwayPainter = (easel, shape, thickness) => {
  paintPassage(easel, shape, thickness);
  return archShape(shape);
};

const skulls: DoorwayPainter = (easel, shape, thickness) => {
  const opening = recede(easel, shape, archShape, easel.materials.stone);
  const rim = archOutline(widened(shape, thickness * 0.55));
  easel.rod(new Path2D(`M${rim.join('L')}`), thickness * 1.3, shade(easel.materials.stone, 0.3), 0.6);
  let owed = 0;
  rim.forEach(([x, y], index) => {
    const [nextX, nextY] = rim[index + 1] ?? [x, y];
    const length = Math.hypot(nextX - x, nextY - y);
    for (; owed < length; owed += thickness * 1.3)
      paintSkull(
        easel,
        {
          x: x + ((nextX - x) * owed) / length,
          y: y + ((nextY - y) * owed) / length + thickness * 0.4,
          size: thickness * 1.45,
        },
        1.2,
      );
    owed -= length;
  });
  const crown = shape.base - shape.height;
  for (let tilt = -80; tilt <= 80; tilt += 20)
    paintBone(easel, { x: shape.x, y: crown - thickness * 0.7, size: thickness * 2.7 }, tilt, 1.1);
  paintSkull(easel, { x: shape.x, y: crown + 8, size: thickness * 2.4 }, 1.35);
  return opening;
};

const curtains: DoorwayPainter = (easel, shape) => {
  const { x, base, width, height } = shape;
  const velvet: Rgb = [96, 26, 58];
  recede(easel, shape, squared, easel.materials.stone);
  const top = base - height;
  for (const side of [-1, 1]) {
    const [edge, tie] = [x + side * (width / 2 + 24), base - height * 0.36];
    for (let fold = 4; fold >= 0; fold--) {
      const inward = (share: number): number => edge - side * width * share * ((fold + 1) / 5);
      const drape = `M${edge} ${top}H${inward(0.58)}Q${inward(0.46)} ${tie - 50} ${inward(0.13)} ${tie}Q${inward(0.26)} ${base - 50} ${inward(0.24)} ${base + 4}H${edge}Z`;
      easel.inked(new Path2D(drape), shade(velvet, fold % 2 ? 0.7 : 1.1), 0.9 - fold * 0.06);
    }
    easel.rod(segment(edge, tie - 6, edge - side * width * 0.14, tie + 2), 6, BRASS, 1);
  }
  for (const swag of [-1, 1, 0]) {
    const cloth = placed('M-22 0Q-18 22 0 22T22 0Z', {
      x: x + swag * width * 0.4,
      y: top - 2,
      size: width * 1.05,
    });
    easel.rod(cloth, 6, BRASS);
    easel.fill(cloth, velvet, 0.95);
    easel.darken(cloth, [0, top], [0, top + width * 0.23], [0.5, 0, 0.4, 0, 0.3]);
  }
  easel.inked(box(x - width / 2 - 32, top - 16, width + 64, 17, 4), BRASS, 1);
  easel.sketch({ x, y: top - 12, size: width * 0.5 }, [
    ['M-70 0Q-50-26-26-12Q-20-44 0-48Q20-44 26-12Q50-26 70 0Z', BRASS],
    ['M-15-32Q0-38 15-32Q16 0 0 6Q-16 0-15-32Z', WHITE],
    ['M-11-22l8 2M11-22l-8 2M-6-7q6 5 12 0', BLACK, 2.9],
  ]);
  return new Path2D(
    `M${x} ${top + width * 0.24}L${x + width * 0.34} ${base - height * 0.38}L${x + width * 0.36} ${base}H${x - width * 0.36}L${x - width * 0.34} ${base - height * 0.38}Z`,
  );
};

const sluice: DoorwayPainter = (easel, shape, thickness) => {
  const { x, base, width, height } = shape;
  const { dice, stone } = easel.materials;
  const wood = mix(shade(WOOD, 1.4), stone, 0.3);
  const low = { ...shape, height: height * 0.9, point: 0 };
  const opening = recede(easel, low, squared, stone);
  const [left, top] = [x - width / 2, base - low.height];
  for (let board = 0; board < 3; board++)
    paintPlank(easel, left, top + board * 17, width, 17, shade(wood, 0.8), 0.7);
  for (let weed = 0; weed < 9; weed++)
    easel.fill(
      tendril(dice, [left + dice.between(0, width), top + 44], 0.25, dice.between(20, 60), 9),
      MOSS,
      0.75,
    );
  for (const post of [left - thickness * 0.8, left + width])
    paintPlank(easel, post, top - 10, thickness * 0.8, low.height + 14, wood);
  paintGear(easel, { x, y: top - 22, size: thickness * 1.3 }, shade(RUST, 1.3));
  paintPlank(easel, left - thickness * 1.2, top - 20, width + thickness * 2.4, 22, wood, 0.95);
  for (const side of [-1, 1])
    paintChain(easel, [x + side * width * 0.3, top - 10], [x + side * width * 0.3, top + 46], 0);
  return opening;
};

const lintel: DoorwayPainter = (easel, shape, thickness) => {
  const { x, base, width } = shape;
  const { dice, stone } = easel.materials;
  const low = { ...shape, height: shape.height * 0.84 };
  const opening = recede(easel, low, squared, SOIL);
  const top = base - low.height;
  const hewn = (outline: readonly Point[]): Path2D =>
    polygon(outline.map(([at, y]) => [at + dice.between(-4, 4), y + dice.between(-4, 4)]));
  for (const side of [-1, 1]) {
    const [inner, outer] = [x + side * (width / 2 - 4), x + side * (width / 2 + thickness * 1.3)];
    const post = hewn([
      [inner, base + 6],
      [inner + side * 4, base - 120],
      [inner - side * 10, top],
      [outer - side * 12, top],
      [outer, base - 150],
      [outer + side * 5, base + 6],
    ]);
    easel.inked(post, shade(stone, 1.2), 0.8);
    easel.darken(post, [0, top], [0, base], [0.6, 0, 0, 0.1, 0.4]);
  }
  const half = width / 2 + thickness * 1.7;
  easel.inked(
    hewn([
      [x - half, top + 6],
      [x - half - 4, top - 30],
      [x - half * 0.7, top - 52],
      [x + half * 0.3, top - 60],
      [x + half, top - 42],
      [x + half + 3, top + 4],
      [x, top + 10],
    ]),
    shade(stone, 1.5),
    0.95,
  );
  for (const offset of [-0.56, 0, 0.56])
    easel.line(spiral({ x: x + offset * half, y: top - 23, size: 22 }), 2.6, shade(stone, 0.35), 0.7);
  return opening;
};

const hole: DoorwayPainter = (easel, shape, thickness) => {
  const { dice, stone } = easel.materials;
  const ragged = (rib: Arch): Path2D =>
    polygon(archOutline(rib).map(([x, y]) => [x + dice.between(-9, 9), y]));
  const opening = recede(easel, shape, ragged, stone);
  archOutline(widened(shape, thickness * 0.7)).forEach(([x, y], index) => {
    if (y > shape.base - shape.height * 0.6 || index % 2 === 1)
      paintRock(
        easel,
        [x, y - 12],
        thickness * dice.between(0.8, 1.3),
        thickness * dice.between(1.1, 1.6),
        shade(stone, dice.between(1, 1.4)),
      );
  });
  return opening;
};

const frame: DoorwayPainter = (easel, shape, thickness) => {
  const { x, base, width } = shape;
  const low = { ...shape, height: shape.height * 0.92 };
  const paint = shade(WHITE, 0.72);
  const [left, top] = [x - width / 2, base - low.height];
  easel.inked(box(left - thickness * 0.7, top - 18, width + thickness * 1.4, low.height + 18), paint);
  easel.inked(box(left - thickness, top - 30, width + thickness * 2, 13), paint, 1);
  easel.within(squared(low), () => recede(easel, low, squared, WOOD));
  easel.sketch({ x: left, y: base, size: low.height }, [
    ['M0 0V-100L14-95V-4Z', shade(WOOD, 1.5)],
    ['M3-90L11-88V-56H3ZM3-46H11V-12L3-10Z', shade(WOOD, 1.15)],
    ['M13-52a1.6 1.6 0 1 0 .1 0Z', BRASS],
  ]);
  return box(left + low.height * 0.14, top, width - low.height * 0.14, low.height);
};

const trail: DoorwayPainter = (easel, shape, thickness) => {
  const { dice } = easel.materials;
  const low = { ...shape, height: shape.height * 0.85 };
  const opening = archShape(low);
  easel.within(opening, () => recede(easel, low, archShape, mix(MOSS, SOIL, 0.5)));
  for (const [x, y] of archOutline(widened(low, thickness * 0.5)))
    paintLeaves(easel, { x, y: y - 10, size: thickness * 1.5 }, shade(MOSS, dice.between(0.8, 1.4)));
  return opening;
};

/** A pupil, open as far as the floor. */
const pupil: DoorwayPainter = (easel, { x, base, width, height }, thickness) => {
  const { dice, stone } = easel.materials;
  const [y, across, down] = [base - height * 0.36, width * 0.54, height * 0.5];
  const ring = (by: number): Path2D => oval(x, y, across + by, down + by);
  easel.within(box(0, 0, x + width, base), () => {
    easel.trace(ring(thickness * 1.4), 30, css(BLACK, 0.4));
    easel.inked(ring(thickness * 1.4), mix(WHITE, stone, 0.35), 0.8);
    easel.inked(ring(thickness * 0.9), shade(BRASS, 0.7), 0.9);
    for (let fibre = 0; fibre < 90; fibre++) {
      const [right, below] = around([0, 0], 1, fibre / 90);
      const reach = thickness * dice.between(0.4, 0.9);
      easel.trace(
        segment(x, y, x + right * (across + reach), y + below * (down + reach)),
        2,
        css(shade(BRASS, dice.between(0.2, 1.4))),
      );
    }
    easel.fill(ring(0), shade(stone, 0.2), 0.2);
    easel.fill(ring(-12), BLACK, 0.1);
  });
  return archShape({ x, base, width, height: height * 0.86, point: 0 });
};

export const DOORWAY_PAINTERS: Record<Architecture['doorways'], DoorwayPainter> = {
  arch,
  skulls,
  curtains,
  sluice,
  lintel,
  hole,
  frame,
  trail,
  pupil,
};
