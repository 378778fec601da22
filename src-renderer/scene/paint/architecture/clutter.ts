import type { Architecture } from '../../../../src-shared/views/scene';
import type { Spot } from '../../geometry';
import { BLOOD, BONE, BRASS, GOLD, IRON, MOSS, RUST, shade, WHITE, WOOD, type Rgb } from '../colour';
import { paintCandles } from '../dressing';
import { haze, type Easel, type Stroke } from '../easel';
import { FLORA_PAINTERS, paintFern } from '../flora';
import { oval, paired } from '../shapes';
import { paintBone, paintRock, paintSkull } from './motifs';

type ClutterPainter = (easel: Easel, spot: Spot) => void;

/** A painter of one sketch, which leans by up to `lean` degrees. */
function sketched(lean: number, strokes: () => readonly Stroke[]): ClutterPainter {
  return (easel, spot) => easel.sketch(spot, strokes(), easel.materials.dice.between(-lean, lean));
}

function enlarged(factor: number, paint: ClutterPainter): ClutterPainter {
  return (easel, spot) => paint(easel, { ...spot, size: (spot.size * factor + 110) / 2 });
}

/** A painter of three of a thing, the smallest in front. */
function grouped(paint: ClutterPainter): ClutterPainter {
  return (easel, { x, y, size }) => {
    paint(easel, { x, y: y - 4, size: size * 0.9 });
    paint(easel, { x: x - size * 0.38, y: y + 2, size: size * 0.62 });
    paint(easel, { x: x + size * 0.36, y: y + 6, size: size * 0.46 });
  };
}

const skulls: ClutterPainter = (easel, { x, y, size }) => {
  for (let row = 2; row >= 0; row--)
    for (let place = 0; place < 4 - row - Math.floor(row / 2); place++)
      paintSkull(
        easel,
        {
          x: x + (place - (3 - row - Math.floor(row / 2)) / 2) * size * 0.32,
          y: y - row * size * 0.25,
          size: size * 0.4,
        },
        1.25,
      );
};

const bones: ClutterPainter = (easel, { x, y, size }) => {
  const { dice } = easel.materials;
  for (let bone = 0; bone < 7; bone++) {
    const side = bone % 2 ? 1 : -1;
    paintBone(
      easel,
      { x: x - side * size * dice.between(0.2, 0.6), y: y + dice.between(-8, 6), size: size * 0.7 },
      side * dice.between(62, 92),
      1.2,
    );
  }
  paintSkull(easel, { x, y: y - 4, size: size * 0.4 }, 1.3, 20);
};

const hoard: ClutterPainter = (easel, { x, y, size }) => {
  const { dice } = easel.materials;
  easel.sketch({ x, y, size }, [
    ['M14-20L34-84M22-72L42-66', shade(WHITE, 0.7), 5],
    ['M-70 0Q-30-16-8-38Q20-36 70 0Q0 10-70 0Z', shade(GOLD, 0.75)],
  ]);
  for (let coin = 0; coin < 30; coin++) {
    const across = dice.between(-0.7, 0.7);
    easel.inked(
      oval(x + across * size, y + 4 - dice.between(0, 0.36 - Math.abs(across) / 2) * size, 6, 2.6),
      shade(GOLD, dice.between(0.8, 1.2)),
      1,
    );
  }
  easel.lights.push({ x, y: y - size * 0.4, reach: 130, colour: GOLD, power: 1.4 });
};

const mushroom: ClutterPainter = (easel, spot) => {
  const cap: Rgb = [120, 220, 200];
  easel.sketch(
    spot,
    [
      ['M-5 0Q0-20-3-42H5Q8-20 6 0Z', BONE],
      ['M-24-38Q-18-62 2-62T26-38Q0-44-24-38Z', cap],
    ],
    easel.materials.dice.between(-14, 14),
  );
  haze(easel.air, {
    x: spot.x,
    y: spot.y - spot.size * 0.48,
    reach: spot.size * 0.6,
    colour: cap,
    power: 0.35,
  });
};

export const CLUTTER_PAINTERS: Record<Architecture['clutter'][number], ClutterPainter> = {
  skulls,
  bones,
  coffin: sketched(9, () => [
    ['M-10 0L-22-108L-6-146H24L38-108L24 0Z', shade(WOOD, 0.7)],
    ['M-18 0L-32-108L-16-146H14L28-108L14 0Z', shade(WOOD, 1.4)],
    ['M-2-126V-66M-16-108H12', shade(BRASS, 0.7), 4],
  ]),
  urns: grouped(
    sketched(4, () => [
      [paired('M14-72Q36-74 26-50'), RUST, 4],
      ['M-12 0Q-42-48-12-68L-16-82H16L12-68Q42-48 12 0Z', shade(RUST, 1.35)],
      ['M-25-46l8 7l8-7l9 7l9-7l8 7l8-7M-22-28H22', shade(RUST, 0.3), 2.6],
    ]),
  ),
  candles: grouped((easel, spot) => paintCandles(easel, { ...spot, size: spot.size * 0.5 })),
  chair: enlarged(
    1.1,
    sketched(5, () => [
      [paired('M22-44Q32-30 24 0M14-50V-8M14-50V-74'), BRASS, 5],
      [oval(0, -90, 23, 28), BRASS],
      [oval(0, -90, 16, 21), shade(BLOOD, 1.3)],
      ['M-29-42Q-28-60 0-60T29-42Z', shade(BLOOD, 1.3)],
      ['M-29-41H29', BRASS, 5],
    ]),
  ),
  shards: sketched(6, () => [
    ['M-30 0L-18-62L-2-2ZM6-2L30-38L32 2Z', [170, 200, 235]],
    ['M-62 4L-40-8L-30 8ZM36 8L50-6L70 6ZM-12 12L4 2L22 14Z', [130, 156, 200]],
    ['M-22-10L-17-46M20-6L28-28', WHITE, 2],
  ]),
  barrel: sketched(12, () => [
    ['M-26 0Q-40-44-26-84H26Q40-44 26 0Q0 7-26 0Z', shade(WOOD, 1.5)],
    [paired('M6 2V-82M17 0Q25-44 17-82'), shade(WOOD, 0.5), 1.6],
    ['M-31-20Q0-12 31-20M-31-64Q0-56 31-64', shade(IRON, 1.4), 5],
    [oval(0, -84, 26, 6), WOOD],
  ]),
  sacks: grouped(
    sketched(12, () => [
      ['M-32 0Q-42-46-10-66L-18-84L0-78L18-86L10-66Q42-46 32 0Q0 6-32 0Z', [168, 148, 108]],
      ['M-11-66H11M-6-60Q-18-44-16-30M6-60Q14-50 14-40', shade(WOOD, 0.7), 2.6],
    ]),
  ),
  reeds: (easel, spot) => FLORA_PAINTERS.reeds(easel, { ...spot, size: spot.size * 2.6 }, shade(MOSS, 1.3)),
  hoard,
  spears: sketched(5, () => [
    ['M-20 0L4-150M22 0L-12-140', shade(WOOD, 1.5), 4],
    ['M3-144L-2-160L9-186L13-157ZM-11-134L-22-146L-21-176L-7-151Z', shade(WHITE, 0.65)],
    [oval(0, -34, 35), shade(BLOOD, 1.3)],
    [oval(0, -34, 35), shade(IRON, 1.5), 4],
    [oval(0, -34, 9), BRASS],
  ]),
  rocks: grouped((easel, { x, y, size }) =>
    paintRock(easel, [x, y - size * 0.22], size * 0.5, size * 0.36, shade(easel.materials.stone, 1.3)),
  ),
  mushrooms: grouped(mushroom),
  armchair: enlarged(
    1.1,
    sketched(1, () => [
      ['M-40 0V-14M40 0V-14', WOOD, 7],
      ['M-38-40L-44-104Q-30-124 0-122T44-104L38-40Z', [84, 104, 76]],
      ['M-40-14V-46Q0-58 40-46V-14Z', [104, 126, 92]],
      [paired('M34-12V-56Q34-74 50-72T54-52L50-12Z'), [74, 92, 66]],
      [
        'M-48-100Q-34-128 4-125L22-120Q10-90-6-76Q-14-40-24-6L-38-12L-56-2Q-62-40-58-66Q-48-80-48-100Z',
        shade(WHITE, 0.8),
      ],
      ['M-18-116Q-34-70-38-16M0-116Q-18-90-22-60', shade(WHITE, 0.42), 2],
    ]),
  ),
  ferns: (easel, spot) => paintFern(easel, spot, shade(MOSS, 1.5)),
  polyps: grouped(
    sketched(22, () => [
      ['M-14 0Q0-26-6-56H8Q6-26 16 0Z', shade(BLOOD, 1.5)],
      [oval(0, -68, 19), WHITE],
      [oval(2, -67, 9), BRASS],
      [oval(2, -67, 3), IRON],
    ]),
  ),
};
