import type { Spot } from '../geometry';
import { CAMP_MOON, CAMPFIRE } from '../plan';
import { CLUTTER_PAINTERS } from './architecture/clutter';
import { paintRock, tendril } from './architecture/motifs';
import {
  BLOOD,
  BONE,
  BRASS,
  css,
  DREAD_LIGHT,
  IRON,
  mix,
  MOONLIGHT,
  MOSS,
  shade,
  WOOD,
  type Rgb,
} from './colour';
import { paintMist } from './dressing';
import { haze, type Easel, type Painting } from './easel';
import { paintFern, paintLeaves } from './flora';
import { frameWithFirs, HORIZON, NIGHT, paintLandscape } from './landscape';
import { paintPassage, paintSteps } from './masonry';
import { around, oval, paired, placed, segment } from './shapes';

const CANVAS: Rgb = [170, 148, 112];

/** The way down: a crag worn to the likeness of a skull, with a gate for its mouth. */
function paintCrag(easel: Easel, x: number): void {
  const { dice, stone } = easel.materials;
  const rock = mix(stone, [96, 104, 124], 0.6);
  const face = { x, y: HORIZON + 10, size: 370 };
  for (const side of [-1, 1])
    for (const [offset, height] of [
      [330, 70],
      [150, 190],
      [240, 120],
    ] as const)
      paintRock(
        easel,
        [x + side * offset, HORIZON + 20 - height * 0.7],
        height * 0.7,
        height,
        shade(rock, dice.between(0.6, 0.8)),
      );
  easel.sketch(face, [
    ['M-27 0L-29-28L-42-38L-39-52L-45-70L-34-92L-12-101L16-99L37-88L44-68L39-52L42-39L29-28L28 0Z', rock],
    [
      'M-8-60L-12-50L-24-48L-32-55L-31-66L-23-71L-12-68ZM7-58L14-51L22-44L27-52L33-58L29-69L18-72L10-67ZM1-55L-6-41L0-43L5-40Z',
      shade(IRON, 0.12),
    ],
    [
      'M-8-100L-3-88L-10-80L-6-72M30-90L24-80L27-72M-39-52L-30-42L-20-38M39-52L30-42L20-38M-44-70L-34-73M22-44L25-34L21-26',
      shade(rock, 0.25),
      0.7,
    ],
  ]);
  easel.stain(
    placed('M-45-70L-34-92L-24-96L-35-70L-36-52L-22-32L-21 0H-27L-29-28L-42-38L-39-52Z', face),
    '#0005',
  );
  for (let bush = 0; bush < 7; bush++)
    paintLeaves(
      easel,
      { x: x - 150 + bush * 22, y: 318 - Math.sqrt(bush) * 31, size: dice.between(22, 34) },
      shade(MOSS, 0.7),
    );
  easel.inked(tendril(dice, [x - 70, 252], 0.72, 120, 14, 2), shade(WOOD, 0.5));
  paintPassage(easel, { x, base: HORIZON + 10, width: 112, height: 118, point: 0.3 }, 17);
  paintSteps(easel, x, HORIZON + 62, 230, 3);
  for (const side of [-1, 1])
    haze(easel.air, { x: x + side * 74, y: 392, reach: 15, colour: DREAD_LIGHT, power: 0.8 });
  easel.glow({ x, y: HORIZON - 20, reach: 260, colour: DREAD_LIGHT, power: 1.6 });
  haze(easel.air, { x, y: HORIZON - 20, reach: 80, colour: DREAD_LIGHT, power: 0.5 });
  easel.lights.push({ x: x + 190, y: 230, reach: 480, colour: MOONLIGHT, power: 1.5 });
}

function paintTent(easel: Easel, spot: Spot): void {
  easel.shadow({ ...spot, size: spot.size * 1.3 });
  easel.sketch(spot, [
    ['M20-80Q-14-68-46-72Q-62-40-92-10L-25 0Z', shade(CANVAS, 0.6)],
    ['M20-80Q4-36-25 0L68-5Q38-40 20-80Z', CANVAS],
    ['M20-62Q16-24 0-2L40-4Q24-28 20-62Z', shade(CANVAS, 0.1)],
    ['M-52-42l14-3l2 13l-14 3Z', shade(BLOOD, 0.9)],
    ['M20-92V-3', WOOD, 3],
    ['M20-80L96 4M-46-72L-110-4', BONE, 0.7],
  ]);
}

/** The merchant's wagon. */
function paintWagon(easel: Easel, spot: Spot): void {
  const { flame } = easel.materials;
  easel.shadow({ ...spot, size: spot.size * 1.1 });
  easel.sketch(spot, [
    ['M-50-24L-98-4', WOOD, 3],
    ['M-50-22L-56-80H56L50-22Z', [48, 84, 84]],
    ['M-54-64H54M-53-50H53M-52-36H52', shade(IRON, 0.5), 0.7],
    ['M26-94V-112H34V-92Z', IRON],
    ['M-64-78Q0-112 64-78L62-73H-62Z', shade(BLOOD, 1.2)],
    ['M-54-26H54V-19H-54ZM-38-70h36v28h-36Z', shade(BRASS, 0.75)],
  ]);
  easel.pierce(placed('M-35-67h14v22h-14ZM-19-67h14v22h-14Z', spot), (sky) => {
    sky.fillStyle = css(flame);
    sky.fill(oval(spot.x, spot.y, spot.size));
  });
  for (const side of [-1, 1]) {
    const [x, y, radius] = [spot.x + side * spot.size * 0.33, spot.y - spot.size * 0.18, spot.size * 0.18];
    for (let spoke = 0; spoke < 10; spoke++)
      easel.rod(segment(x, y, ...around([x, y], radius, spoke / 10)), 3, shade(WOOD, 1.4));
    easel.rod(oval(x, y, radius), 7, shade(WOOD, 1.4));
  }
  easel.glow({
    x: spot.x - spot.size * 0.2,
    y: spot.y - spot.size * 0.55,
    reach: 240,
    colour: flame,
    power: 1.2,
  });
}

function paintHearth(easel: Easel, { x, y }: Spot): void {
  easel.shadow({ x, y, size: 130 });
  easel.sketch({ x, y, size: 100 }, [[paired('M56 8L-34-20'), shade(WOOD, 0.5), 15]]);
  for (let stone = 0; stone <= 8; stone++)
    paintRock(
      easel,
      [x + Math.cos(stone * 0.393) * 84, y + Math.sin(stone * 0.393) * 24],
      20,
      13,
      easel.materials.stone,
    );
  easel.glow({ x, y: y - 60, reach: 640, flatten: 1.7, colour: easel.materials.flame, power: 2.8 });
}

export function* paintCamp(easel: Easel): Painting {
  const { x, y } = CAMPFIRE;
  yield* paintLandscape(easel, { ...NIGHT, orb: CAMP_MOON });
  paintCrag(easel, x);
  frameWithFirs(easel, [30, 150, 290, 1340, 1470, 1580]);
  haze(easel.colours, { x, y, reach: 420, flatten: 4, colour: [104, 84, 60], power: 1 });
  yield;
  paintTent(easel, { x: 490, y: 715, size: 200 });
  paintWagon(easel, { x: 1230, y: 760, size: 220 });
  CLUTTER_PAINTERS.barrel(easel, { x: 1400, y: 790, size: 90 });
  paintHearth(easel, CAMPFIRE);
  for (const at of [90, 270, 1400, 1540]) paintFern(easel, { x: at, y: 910, size: 150 }, MOSS);
  paintMist(easel, HORIZON, 0.1);
}
