import { CENTRE, SCENE_WIDTH, type Spot } from '../geometry';
import { GATE_X, VISTA_FLAMES, type VistaName } from '../plan';
import { paintCamp } from './camp';
import { BLACK, BONE, css, DREAD_LIGHT, IRON, MOONLIGHT, shade, WOOD } from './colour';
import {
  paintCandles,
  paintChain,
  paintMist,
  paintRubble,
  paintShelves,
  paintTorch,
  weatherWall,
} from './dressing';
import { haze, type Easel, type Painting } from './easel';
import { frameWithFirs, HORIZON, NIGHT, paintLandscape, type Weather } from './landscape';
import {
  paintArchStones,
  paintFloor,
  paintPassage,
  paintPillar,
  paintRecess,
  paintRuin,
  paintSteps,
  paintWall,
} from './masonry';
import { archShape, box, polygon, widened } from './shapes';

const DAWN: Weather = {
  sky: [
    [27, 36, 68],
    [122, 84, 104],
    [240, 168, 96],
  ],
  orb: { x: 1270, y: 235, size: 46 },
  orbColour: [255, 200, 120],
  stars: 30,
  craters: 0,
};
const BLOOD_MOON: Weather = {
  sky: [
    [7, 4, 10],
    [29, 12, 24],
    [85, 36, 48],
  ],
  orb: { x: 1290, y: 170, size: 70 },
  orbColour: [220, 70, 56],
  stars: 90,
  craters: 14,
};

function paintBrazier(easel: Easel, { x, y }: Spot, base: number): void {
  const { flame } = easel.materials;
  easel.shadow({ x, y: base, size: 90 });
  easel.block(box(x - 24, y + 26, 48, base - y - 26, 3), 1, 0.8);
  easel.block(box(x - 36, base - 24, 72, 26, 3), 1, 0.9);
  easel.fill(
    polygon([
      [x - 50, y - 6],
      [x + 50, y - 6],
      [x + 28, y + 28],
      [x - 28, y + 28],
    ]),
    IRON,
    1,
  );
  easel.glow({ x, y: y - 40, reach: 560, colour: flame, power: 2.2 });
  easel.lights.push({ x, y: base + 40, reach: 420, flatten: 3, colour: flame, power: 1.3 });
}

function* paintGate(easel: Easel): Painting {
  const arch = { x: GATE_X, base: 650, width: 270, height: 400, point: 0.9 };
  yield* paintLandscape(easel, { ...NIGHT, orb: { x: 1390, y: 120, size: 44 } });
  paintRuin(easel, GATE_X, 680, 500, 640);
  yield;
  paintArchStones(easel, widened(arch, 42), 34);
  paintPassage(easel, arch, 38);
  easel.emblem('horned-skull', { x: GATE_X, y: 226, size: 130 }, BONE);
  paintChain(easel, [GATE_X - 128, 372], [GATE_X - 112, 560], 0);
  paintSteps(easel, GATE_X, 764, 640, 6);
  for (const flame of VISTA_FLAMES.gate) paintBrazier(easel, flame, 720);
  for (const x of [640, 1440]) paintRubble(easel, { x, y: 730, size: 70 });
  easel.glow({ x: GATE_X, y: 600, reach: 330, colour: DREAD_LIGHT, power: 2.2 });
  for (const side of [-1, 1]) {
    haze(easel.air, { x: GATE_X + side * 17, y: 470, reach: 24, colour: DREAD_LIGHT, power: 0.8 });
    easel.air.fillStyle = '#e6dcff';
    easel.air.fill(
      polygon([
        [GATE_X + side * 9, 473],
        [GATE_X + side * 26, 465],
        [GATE_X + side * 19, 474],
      ]),
    );
  }
  frameWithFirs(easel, [40, 190, 1590]);
  paintMist(easel, 680, 0.13);
}

function* paintHall(easel: Easel): Painting {
  const floor = 690;
  yield* paintWall(easel, floor);
  weatherWall(easel, floor);
  yield;
  paintFloor(easel, floor);
  yield;
  for (let x = 0; x <= SCENE_WIDTH; x += 400) {
    const arch = { x, base: floor - 40, width: 230, height: 500, point: 0.8 };
    paintRecess(easel, arch, 28);
    paintShelves(easel, arch, [
      'book-cover',
      'tied-scroll',
      'broken-skull',
      'standing-potion',
      'hourglass',
      'black-book',
    ]);
  }
  for (const flame of VISTA_FLAMES.hall) {
    paintPillar(easel, flame.x, floor + 18, 66);
    paintTorch(easel, flame, floor);
  }
  paintMist(easel, floor, 0.08);
}

function* paintDawn(easel: Easel): Painting {
  yield* paintLandscape(easel, DAWN);
  const road = polygon([
    [CENTRE - 20, HORIZON + 12],
    [CENTRE + 20, HORIZON + 12],
    [CENTRE + 330, 900],
    [CENTRE - 330, 900],
  ]);
  easel.stain(road, css([140, 116, 84], 0.7));
  frameWithFirs(easel, [20, 140, 1460, 1580]);
  easel.lights.push({ x: CENTRE, y: HORIZON, reach: 1100, flatten: 2.4, colour: DAWN.orbColour, power: 2 });
  paintMist(easel, HORIZON, 0.1);
}

function* paintGraves(easel: Easel): Painting {
  const { dice } = easel.materials;
  yield* paintLandscape(easel, BLOOD_MOON);
  for (const x of [130, 1480]) easel.emblem('dead-wood', { x, y: 690, size: 470 }, shade(WOOD, 0.3));
  for (let y = HORIZON + 50; y < 860; y += 7) {
    const [x, width] = [dice.between(40, SCENE_WIDTH - 40), (y - HORIZON + 70) / 3.6];
    easel.shadow({ x, y, size: width * 1.4 });
    easel.block(
      archShape({ x, base: y, width, height: width * dice.between(1.2, 1.7), point: dice.between(0, 1) }),
      1.2,
      0.8,
    );
    easel.stain(box(x - width * 0.04, y - width * 1.05, width * 0.08, width * 0.6), css(BLACK, 0.5));
    easel.stain(box(x - width * 0.2, y - width * 0.9, width * 0.4, width * 0.08), css(BLACK, 0.5));
    if (dice.chance(0.25)) paintCandles(easel, { x: x + width * 0.4, y: y + 6, size: width / 3 });
  }
  easel.lights.push({
    x: CENTRE,
    y: HORIZON,
    reach: 1000,
    flatten: 2.4,
    colour: BLOOD_MOON.orbColour,
    power: 1.3,
  });
  easel.lights.push({ x: CENTRE, y: 900, reach: 900, flatten: 3, colour: MOONLIGHT, power: 0.4 });
  paintMist(easel, HORIZON + 40, 0.12);
}

export const VISTAS: Record<VistaName, (easel: Easel) => Painting> = {
  gate: paintGate,
  camp: paintCamp,
  hall: paintHall,
  dawn: paintDawn,
  grave: paintGraves,
};
