import type { Architecture } from '../../../../src-shared/views/scene';
import { CENTRE, FLOOR_LINE, SCENE_WIDTH } from '../../geometry';
import { BLACK, BLOOD, BRASS, css, mix, MOSS, RUST, shade, SOIL, WHITE, WOOD, type Rgb } from '../colour';
import { weatherWall } from '../dressing';
import { gradient, haze, type Easel, type Painting } from '../easel';
import { paintWall } from '../masonry';
import { archShape, around, blob, box, oval, paired, placed, polygon, segment, type Point } from '../shapes';
import { paintGlass } from './glass';
import {
  oldBone,
  paintGear,
  paintPlank,
  paintRock,
  paintStackedSkull,
  paintWheel,
  roughOval,
  tendril,
} from './motifs';

/** Beyond these the picture has faded into the page, so nothing costly is painted there. */
const [LEFT, RIGHT] = [90, SCENE_WIDTH - 90];

const wholeWall = (): Path2D => box(0, 0, SCENE_WIDTH, FLOOR_LINE);

function* masonry(easel: Easel): Painting {
  yield* paintWall(easel, FLOOR_LINE);
  yield;
  weatherWall(easel, FLOOR_LINE);
}

/** The knuckle ends of stacked thigh bones, with courses of skulls let in. */
function* bones(easel: Easel): Painting {
  const { dice, stone } = easel.materials;
  easel.fill(wholeWall(), shade(stone, 0.14), 0.2);
  const stack = Math.round(dice.between(3, 5));
  for (let y = FLOOR_LINE - 8, row = 0; y > 0; row++) {
    if (row % (stack + 1) === stack) {
      for (let x = LEFT; x < RIGHT; x += 35)
        if (dice.chance(0.94)) paintStackedSkull(easel, { x, y: y + 7, size: 39 });
      y -= 38;
      yield;
      continue;
    }
    for (let x = LEFT + (row % 2) * 13; x < RIGHT; x += 26) {
      const knuckle = box(x - 11, y - 7 + dice.between(-2, 2), dice.between(18, 24), 13, 6);
      easel.fill(knuckle, mix(oldBone(dice, 0.48), stone, 0.3), dice.between(0.5, 0.7));
    }
    y -= 16;
  }
  easel.darken(wholeWall(), [0, 0], [0, FLOOR_LINE], [0.45, 0.1, 0.15, 0.4]);
}

function paintDado(easel: Easel, colour: Rgb, trim: Rgb): void {
  const top = FLOOR_LINE - 96;
  easel.fill(box(0, top, SCENE_WIDTH, 96), colour, 0.6);
  for (let x = 12; x < SCENE_WIDTH; x += 88) easel.rod(box(x, top + 22, 66, 46), 2.5, trim, 0.8);
  easel.inked(box(0, top - 4, SCENE_WIDTH, 11), trim);
  easel.inked(box(0, FLOOR_LINE - 14, SCENE_WIDTH, 14), shade(colour, 0.8));
}

function* mirrors(easel: Easel): Painting {
  const { dice, stone } = easel.materials;
  const plaster = shade(stone, dice.between(0.8, 1.15));
  const pitch = dice.pick([100, 116.7, 140]) ?? 100;
  easel.fill(wholeWall(), plaster, 0.5);
  for (let x = CENTRE - pitch * 6; x < RIGHT; x += pitch) {
    const pane = { x, base: FLOOR_LINE - 112, width: pitch - 26, height: 268, point: 0 };
    paintGlass(easel, archShape(pane), { x, y: pane.base, size: pane.height }, 0.72);
    easel.rod(archShape(pane), 5, BRASS);
    easel.sketch({ x, y: 80, size: 60 }, [[paired('M0-34Q10-26 8-14Q24-26 32-8Q20-14 14-2H0Z'), BRASS]]);
    yield;
  }
  paintDado(easel, plaster, BRASS);
  easel.inked(box(0, 0, SCENE_WIDTH, 40), shade(plaster, 1.1));
  for (let x = 0; x < SCENE_WIDTH; x += 22) easel.fill(box(x, 28, 12, 12), BRASS, 1);
}

/** Slimed boards over a stone footing, and the works that turn before them. */
function* millwork(easel: Easel): Painting {
  const { dice, stone } = easel.materials;
  const wood = mix(shade(WOOD, 1.3), stone, 0.4);
  yield* paintWall(easel, FLOOR_LINE, LEFT, RIGHT);
  for (let x = 0; x < SCENE_WIDTH; x += 38)
    paintPlank(easel, x, -5, 36, dice.between(270, 330), shade(wood, 0.62), 0.5);
  yield;
  const side = dice.chance(0.5) ? 1 : -1;
  paintWheel(easel, { x: CENTRE + side * dice.between(150, 260), y: 290, size: 255 }, shade(wood, 1.5));
  paintGear(easel, { x: CENTRE - side * 215, y: 110, size: 84 }, RUST);
  paintGear(easel, { x: CENTRE - side * 345, y: 84, size: 54 }, shade(RUST, 1.2));
  paintGear(easel, { x: CENTRE - side * 470, y: 130, size: 84 }, mix(RUST, stone, 0.4));
  const slime = [0, 0.2, 0.75].map((depth) => css(shade(MOSS, 0.5), depth));
  easel.stain(wholeWall(), gradient(easel.colours, [0, 250], [0, FLOOR_LINE], slime));
}

/** Cut sods, laid herringbone over a dry-stone kerb. */
function* turf(easel: Easel): Painting {
  const { dice, stone } = easel.materials;
  easel.fill(wholeWall(), shade(SOIL, 0.35), 0.2);
  const kerb = dice.between(290, 340);
  for (let y = kerb, lean = 20; y > -20; y -= 42, lean = -lean) {
    for (let x = LEFT; x < RIGHT; x += 33) {
      const sod = placed(
        'M-14 0Q-18-20-14-40H14Q18-20 14 0Z',
        { x, y: y + dice.between(-2, 2), size: 100 },
        lean,
      );
      easel.fill(
        sod,
        shade(mix(SOIL, MOSS, dice.between(0, 0.45)), dice.between(0.75, 1.2)),
        dice.between(0.45, 0.6),
      );
    }
    const fringe = Array.from({ length: 240 }, (_, step): Point => [
      LEFT + step * 6,
      y - 36 + (step % 2) * dice.between(2, 20),
    ]);
    easel.fill(
      polygon([[LEFT, y - 42], ...fringe, [RIGHT + 20, y - 42]]),
      shade(MOSS, dice.between(0.7, 1.05)),
      0.62,
    );
    yield;
  }
  easel.darken(wholeWall(), [0, 0], [0, kerb], [0.6, 0.15]);
  for (let y = kerb + 6; y < FLOOR_LINE + 10; y += 21)
    for (let x = LEFT - dice.between(0, 50), half: number; x < RIGHT; x += half) {
      half = dice.between(22, 50);
      x += half;
      easel.inked(blob(roughOval(dice, [x, y], half * 1.1, 13)), shade(stone, dice.between(0.7, 1.2)), 0.65);
    }
}

function* rock(easel: Easel): Painting {
  const { dice, stone } = easel.materials;
  easel.fill(wholeWall(), shade(stone, 0.3), 0.3);
  for (let y = 0; y < FLOOR_LINE + 40; y += 76) {
    for (let x = dice.between(0, 90); x < SCENE_WIDTH; x += dice.between(90, 150)) {
      const colour = shade(mix(stone, RUST, dice.between(0, 0.25)), dice.between(0.7, 1.1));
      paintRock(easel, [x, y + dice.between(-24, 24)], dice.between(70, 120), dice.between(60, 105), colour);
    }
    yield;
  }
}

function* wallpaper(easel: Easel): Painting {
  const { stone } = easel.materials;
  const sprig = paired('M0-26Q7-17 2-9Q12-16 14-6Q6-6 0 4Z');
  easel.fill(wholeWall(), shade(stone, 1.35), 0.5);
  for (let x = 16; x < SCENE_WIDTH; x += 56) {
    easel.stain(box(x + 22, 0, 12, FLOOR_LINE), css(WHITE, 0.13));
    for (let y = 30 + (x % 112 > 56 ? 26 : 0); y < 360; y += 52)
      easel.stain(placed(sprig, { x, y, size: 100 }), css([226, 206, 150], 0.42));
  }
  yield;
  paintDado(easel, shade(WOOD, 1.15), shade(WOOD, 1.6));
  easel.inked(box(0, 92, SCENE_WIDTH, 7), shade(WOOD, 1.5));
  easel.ambient = mix(easel.ambient, easel.materials.flame, 0.2);
}

/** No wall at all, but trees that recede into bright air. */
function* woods(easel: Easel): Painting {
  const {
    sky,
    materials: { dice, fog, flame },
  } = easel;
  sky.fillStyle = gradient(
    sky,
    [0, 0],
    [0, FLOOR_LINE],
    [css(mix(fog, [120, 170, 220], 0.6)), css(mix(fog, flame, 0.6)), css(fog)],
  );
  sky.fillRect(0, 0, SCENE_WIDTH, FLOOR_LINE + 20);
  for (const depth of [0.2, 0.42, 0.66]) {
    sky.fillStyle = css(mix(fog, [24, 58, 40], depth));
    for (let x = dice.between(0, 60); x < SCENE_WIDTH; x += dice.between(50, 260) * (0.5 + depth)) {
      sky.fill(tendril(dice, [x, FLOOR_LINE], 0.75, 520, 8 + depth * 26, 1));
      for (let leaf = 0; leaf < 7; leaf++)
        sky.fill(
          polygon(
            roughOval(dice, [x + dice.between(-80, 80), dice.between(0, 230 - depth * 170)], 48, 24, 18),
          ),
        );
    }
    for (let x = 0; x < SCENE_WIDTH; x += 50)
      sky.fill(polygon(roughOval(dice, [x, 380 + depth * 110], 60, dice.between(30, 70), 24)));
    yield;
  }
}

/** An iris seen from within, with the world's light coming through it. */
function* iris(easel: Easel): Painting {
  const { dice, stone, flame } = easel.materials;
  const hub: Point = [CENTRE + dice.between(-50, 50), 215];
  const hue =
    dice.pick<Rgb>([
      [214, 150, 40],
      [70, 170, 150],
      [130, 170, 60],
    ]) ?? flame;
  easel.fill(wholeWall(), mix(stone, WHITE, 0.5), 0.5);
  for (let vein = 0; vein < 30; vein++)
    easel.fill(
      tendril(dice, around(hub, 720, vein / 30), vein / 30 + 0.5, 360, 18, 2),
      shade(BLOOD, dice.between(0.9, 1.6)),
      0.62,
    );
  yield;
  easel.rod(oval(...hub, 372), 26, shade(hue, 0.14), 0.7);
  easel.pierce(oval(...hub, 365), (sky) => {
    sky.fillStyle = css(shade(hue, 0.13));
    sky.fill(wholeWall());
    haze(sky, { x: hub[0], y: hub[1], reach: 560, colour: hue, power: 1 });
    for (let fibre = 0; fibre < 260; fibre++) {
      const turn = dice.between(0, 1);
      sky.fillStyle = css(dice.chance(0.5) ? BLACK : mix(hue, WHITE, 0.4), dice.between(0.15, 0.45));
      sky.fill(tendril(dice, around(hub, dice.between(130, 210), turn), turn, dice.between(90, 210), 8));
    }
    sky.fillStyle = '#050206';
    sky.fill(oval(...hub, 150));
  });
  easel.trace(segment(0, FLOOR_LINE, SCENE_WIDTH, FLOOR_LINE), 30, css(shade(stone, 0.5)));
}

export const WALL_PAINTERS: Record<Architecture['walls'], (easel: Easel) => Painting> = {
  masonry,
  bones,
  mirrors,
  millwork,
  turf,
  rock,
  wallpaper,
  woods,
  iris,
};
