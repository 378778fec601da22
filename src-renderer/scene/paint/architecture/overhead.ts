import type { Architecture } from '../../../../src-shared/views/scene';
import { CENTRE, FLOOR_LINE, SCENE_WIDTH } from '../../geometry';
import { BLOOD, BONE, BRASS, css, IRON, mix, MOSS, RUST, shade, SOIL, WHITE, WOOD } from '../colour';
import { paintChain } from '../dressing';
import { haze, type Easel } from '../easel';
import { paintLeaves } from '../flora';
import { around, box, oval, paired, placed, segment, type Point } from '../shapes';
import { paintBone, paintFall, paintPlank, paintSkeleton, paintSkull, tendril } from './motifs';

/** `pillars` are where the wall is divided. What hangs low keeps near them, and clear of the doors. */
type RoofPainter = (easel: Easel, pillars: readonly number[]) => void;

const garlands: RoofPainter = (easel, pillars) => {
  const { dice } = easel.materials;
  pillars.slice(1).forEach((right, index) => {
    const left = pillars[index] ?? 0;
    // The middle bay is too tall to hang anything over.
    if (left < CENTRE && right > CENTRE) return;
    const sag = dice.between(40, 74);
    for (let step = 1; step < 10; step++) {
      const share = step / 10;
      const spot = { x: left + (right - left) * share, y: 14 + sag * 4 * share * (1 - share) };
      paintBone(easel, { ...spot, size: step % 2 ? 30 : 52 }, 180 + dice.between(-6, 6), 1.3);
      if (step % 2) paintSkull(easel, { x: spot.x, y: spot.y + 22, size: 34 }, 1.4);
    }
  });
};

const chandeliers: RoofPainter = (easel) => {
  const {
    air,
    materials: { dice, flame },
  } = easel;
  for (const side of [-1, 1]) {
    const [x, y] = [CENTRE + side * dice.between(300, 400), dice.between(84, 108)];
    easel.sketch({ x, y, size: 100 }, [
      ['M0-120V0', BRASS, 4],
      [paired('M0 6Q70 36 84-10M0 4Q40 26 50-14M0-30Q22-14 26-44'), BRASS, 4],
      ['M0-36Q20 0 0 30Q-20 0 0-36Z', BRASS],
    ]);
    for (const [across, up] of [
      [84, 10],
      [50, 14],
      [26, 44],
    ] as const)
      for (const at of [x - across, x + across]) {
        easel.fill(box(at - 2.5, y - up - 16, 5, 16), WHITE, 1);
        haze(air, { x: at, y: y - up - 22, reach: 30, colour: flame, power: 0.7 });
        air.fillStyle = css(WHITE);
        air.fill(oval(at, y - up - 22, 2.2, 5.5));
      }
    for (let drop = -84; drop <= 84; drop += 12) {
      air.fillStyle = css(mix(flame, WHITE, 0.5), dice.between(0.35, 0.9));
      air.fill(
        placed('M0 0L3 9L0 16L-3 9Z', {
          x: x + drop,
          y: y + 34 - Math.abs(drop) / 3 + dice.between(-4, 4),
          size: 100,
        }),
      );
    }
    easel.lights.push({ x, y, reach: 300, colour: flame, power: 1 });
  }
};

const shafts: RoofPainter = (easel, pillars) => {
  const { dice } = easel.materials;
  paintPlank(easel, 0, -4, SCENE_WIDTH, 34, WOOD, 0.95);
  easel.inked(box(0, 46, SCENE_WIDTH, 11), RUST, 1);
  for (const x of pillars) {
    easel.inked(box(x - 14, 26, 28, 40, 4), shade(IRON, 1.6), 1);
    if (dice.chance(0.5))
      paintFall(easel, { x: x + dice.between(34, 46), y: 30, size: dice.between(10, 26) }, FLOOR_LINE + 44);
    else paintChain(easel, [x - 44, 54], [x - 44, dice.between(140, 240)], 0);
  }
  for (let weed = 0; weed < 44; weed++)
    easel.fill(
      tendril(dice, [dice.between(100, 1500), 50], 0.25, dice.between(16, 80), 9),
      shade(MOSS, dice.between(0.6, 1.2)),
      1,
    );
};

/** Thick strands from the roof, longest toward the sides. */
function hang(easel: Easel, count: number, paint: (x: number, length: number) => void): void {
  const { dice } = easel.materials;
  for (let strand = 0; strand < count; strand++) {
    const x = 120 + ((strand + dice.between(0, 1)) / count) * (SCENE_WIDTH - 240);
    paint(x, dice.between(50, 130) * (0.8 + ((x - CENTRE) / 520) ** 4));
  }
}

const roots: RoofPainter = (easel) => {
  const { dice } = easel.materials;
  const bark = mix(shade(SOIL, 1.7), WHITE, 0.12);
  easel.inked(new Path2D('M0 0H1600V330Q1400 30 800 16Q200 30 0 330Z'), shade(SOIL, 0.5), 0.9);
  for (const side of [-1, 1])
    for (const y of [0, 30])
      easel.inked(
        tendril(dice, [CENTRE + side * (120 + y * 11), y - 24], 0.25 - side * (0.23 - y / 500), 400, 36, 1),
        shade(bark, 0.8),
        0.95,
      );
  hang(easel, 26, (x, length) => {
    easel.inked(
      tendril(dice, [x, -6], 0.25, length * 1.1, dice.between(7, 17), 1),
      shade(bark, dice.between(0.7, 1.3)),
      1,
    );
  });
};

const stalactites: RoofPainter = (easel) => {
  const { dice, stone } = easel.materials;
  hang(easel, 44, (x, length) => {
    const spot = { x, y: -8, size: length * dice.between(0.6, 1.1) };
    easel.inked(
      placed('M-17 0L-12 30L-7 42L-5 70L0 100L5 62L10 44L17 0Z', spot),
      shade(stone, dice.between(0.9, 1.7)),
      1,
    );
    easel.stain(placed('M3 0L0 100L5 62L10 44L17 0Z', spot), '#0006');
  });
};

const rafters: RoofPainter = (easel) => {
  paintPlank(easel, 0, -4, SCENE_WIDTH, 44, WOOD, 0.9);
  for (let x = 100; x < SCENE_WIDTH; x += 140) paintPlank(easel, x - 17, 18, 34, 38, shade(WOOD, 1.3), 1);
};

const boughs: RoofPainter = (easel) => {
  const { dice } = easel.materials;
  hang(easel, 46, (x, length) => {
    paintLeaves(
      easel,
      { x, y: length * dice.between(-0.1, 0.55), size: 62 },
      shade(mix(MOSS, [170, 180, 60], dice.between(0, 0.6)), dice.between(0.7, 1.3)),
    );
  });
};

const nerves: RoofPainter = (easel) => {
  const { dice, stone } = easel.materials;
  easel.inked(new Path2D('M0 0H1600V400Q1380 20 800 8Q220 20 0 400Z'), shade(stone, 0.7), 0.9);
  hang(easel, 18, (x, length) =>
    easel.inked(tendril(dice, [x, -6], 0.25, length, 11, 1), mix(BLOOD, stone, dice.between(0, 1)), 1),
  );
};

const webs: RoofPainter = (easel, pillars) => {
  const {
    air,
    materials: { dice },
  } = easel;
  air.strokeStyle = css(WHITE, 0.2);
  air.lineWidth = 1;
  for (const x of pillars.filter(() => dice.chance(0.7))) {
    const [side, size] = [x < CENTRE ? 1 : -1, dice.between(100, 170)];
    const corner: Point = [x + side * 20, 20];
    const at = (thread: number, reach: number): Point => around(corner, reach, 0.25 - (side * thread) / 20);
    const web = new Path2D();
    for (let thread = 0; thread <= 5; thread++) web.addPath(segment(...corner, ...at(thread, size * 1.1)));
    for (let ring = size / 6; ring < size; ring += size / 6) {
      web.moveTo(...at(0, ring));
      for (let thread = 1; thread <= 5; thread++)
        web.quadraticCurveTo(...at(thread - 0.5, ring * 0.84), ...at(thread, ring));
    }
    air.stroke(web);
  }
};

const cages: RoofPainter = (easel, pillars) => {
  const { dice } = easel.materials;
  for (const x of [pillars[0] ?? 0, pillars.at(-1) ?? 0]) {
    const spot = { x: x + Math.sign(CENTRE - x) * 30, y: dice.between(230, 300), size: 140 };
    paintChain(easel, [spot.x, 0], [spot.x, spot.y - spot.size], 0);
    easel.stain(placed('M-28 0V-66Q0-130 28-66V0Z', spot), '#000a');
    paintSkeleton(easel, { ...spot, size: 100 });
    easel.sketch(spot, [[paired('M0-100Q30-94 28-60V0H0M0-100Q12-90 11-60V0M0-58H28'), shade(RUST, 0.8), 3]]);
  }
};

const nets: RoofPainter = (easel) => {
  const { dice } = easel.materials;
  const side = dice.chance(0.5) ? 1 : -1;
  const [x, drop] = [CENTRE + side * 430, dice.between(200, 300)];
  const net = new Path2D(`M${x - side * 230} 40Q${x} ${drop * 0.7} ${x + side * 220} ${drop}V40Z`);
  const mesh = new Path2D();
  for (let at = x - 500; at < x + 500; at += 17)
    for (const lean of [-260, 260]) mesh.addPath(segment(at, 30, at + lean, 330));
  easel.within(net, () => easel.trace(mesh, 1.6, css(BONE)));
  easel.rod(net, 3, BONE);
};

export const ROOF_PAINTERS: Record<Architecture['overhead'][number], RoofPainter> = {
  garlands,
  chandeliers,
  shafts,
  roots,
  stalactites,
  rafters,
  boughs,
  nerves,
  webs,
  cages,
  nets,
};
