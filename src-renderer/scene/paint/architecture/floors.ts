import type { Architecture } from '../../../../src-shared/views/scene';
import { CENTRE, FLOOR_LINE, SCENE_WIDTH } from '../../geometry';
import { BLACK, BLOOD, BRASS, css, FOAM, mix, MOSS, shade, SOIL, WHITE, WOOD, type Rgb } from '../colour';
import { haze, type Easel } from '../easel';
import { paintTuft } from '../flora';
import { paintFloor } from '../masonry';
import { takePen } from '../pens';
import { box, oval, polygon, type Point } from '../shapes';
import { tendril } from './motifs';

interface Floor {
  readonly paint: (easel: Easel) => void;
  /** How much of the wall it mirrors, from 0 to 1, and how far the image wavers. */
  readonly shine?: { readonly strength: number; readonly ripple: number };
}

const HORIZON = FLOOR_LINE - 210;

/** A place on the floor, from how far it is to the right where the floor meets the wall. */
const project = (x: number, y: number): Point => [CENTRE + (x * (y - HORIZON)) / (FLOOR_LINE - HORIZON), y];
const tile = (left: number, right: number, far: number, near: number): Path2D =>
  polygon([project(left, far), project(right, far), project(right, near), project(left, near)]);
const wholeFloor = ({ height }: Easel): Path2D => box(0, FLOOR_LINE, SCENE_WIDTH, height);

/** Calls `paint` at places all over the floor, far ones first. `size` is 1 at the wall. */
function strew(easel: Easel, count: number, paint: (x: number, y: number, size: number) => void): void {
  for (let index = 0; index < count; index++) {
    const y = FLOOR_LINE + 4 + (index / count) ** 1.4 * 190;
    paint(easel.materials.dice.between(100, SCENE_WIDTH - 100), y, 1 + (y - FLOOR_LINE) / 90);
  }
}

function chequer(easel: Easel): void {
  const { stone } = easel.materials;
  // No tile is black, since a shadow must show on it.
  easel.fill(wholeFloor(easel), mix(stone, WHITE, 0.1), 0.45);
  for (let far = FLOOR_LINE, depth = 13, row = 0; far < easel.height; far += depth, depth *= 1.24, row++)
    for (let x = -840 + (row % 2) * 70; x < 840; x += 140)
      easel.stain(tile(x, x + 70, far, far + depth), css(mix(stone, WHITE, 0.62)));
}

function water(easel: Easel): void {
  const { dice, fog } = easel.materials;
  easel.fill(wholeFloor(easel), shade(mix(fog, [20, 120, 120], 0.6), 0.9), 0.45);
  strew(easel, 90, (x, y, size) => {
    easel.air.fillStyle = css(FOAM, dice.between(0.05, 0.24));
    easel.air.fill(oval(x, y + 14, dice.between(8, 44) * size, 0.6 * size));
  });
}

export function paintEarth(easel: Easel, colour: Rgb): void {
  const { dice } = easel.materials;
  easel.fill(wholeFloor(easel), colour, 0.45);
  strew(easel, 50, (x, y, size) => {
    easel.fill(
      oval(x, y + 6, dice.between(30, 100) * size, dice.between(2, 5) * size),
      shade(colour, dice.between(0.75, 1.2)),
      dice.between(0.42, 0.5),
    );
  });
  strew(easel, 44, (x, y, size) =>
    easel.block(oval(x, y, dice.between(3, 8) * size, dice.between(2, 3.5) * size), 1.1, 0.7),
  );
}

export function paintSward(easel: Easel, colour: Rgb, count: number): void {
  const { dice } = easel.materials;
  strew(easel, count, (x, y, size) =>
    paintTuft(easel, { x, y, size: dice.between(7, 15) * size }, shade(colour, dice.between(0.75, 1.4))),
  );
}

function boards(easel: Easel): void {
  const { dice } = easel.materials;
  for (let x = -800; x < 800; x += 40) {
    const joint = FLOOR_LINE + dice.between(15, 130);
    for (const plank of [tile(x, x + 40, FLOOR_LINE, joint), tile(x, x + 40, joint, easel.height)])
      easel.inked(plank, shade(WOOD, dice.between(1.05, 1.5)), dice.between(0.42, 0.5));
  }
  const rug = (inset: number): Path2D =>
    tile(-230 + inset * 2, 230 - inset * 2, FLOOR_LINE + 34 + inset * 0.7, FLOOR_LINE + 135 - inset);
  [BLOOD, shade(BRASS, 0.7), [36, 48, 76] as const, mix(BLOOD, BRASS, 0.4)].forEach((colour, band) =>
    easel.inked(rug(band * 6), colour, 0.55),
  );
}

function membrane(easel: Easel): void {
  const { dice, stone } = easel.materials;
  easel.fill(wholeFloor(easel), shade(stone, 0.9), 0.45);
  strew(easel, 26, (x, y, size) =>
    easel.fill(
      tendril(dice, [x, y + 20], dice.chance(0.5) ? 0.01 : 0.49, 190 * size, 5 * size),
      shade(BLOOD, 0.8),
      0.6,
    ),
  );
}

export const FLOOR_PAINTERS: Record<Architecture['floor'], Floor> = {
  flagstones: { paint: (easel) => paintFloor(easel, FLOOR_LINE) },
  chequer: { paint: chequer, shine: { strength: 0.42, ripple: 0 } },
  water: { paint: water, shine: { strength: 0.62, ripple: 9 } },
  earth: { paint: (easel) => paintEarth(easel, mix(shade(SOIL, 1.2), easel.materials.stone, 0.35)) },
  boards: { paint: boards },
  grass: {
    paint(easel) {
      paintEarth(easel, MOSS);
      haze(easel.colours, {
        x: CENTRE,
        y: FLOOR_LINE + 80,
        reach: 420,
        flatten: 5,
        colour: shade(SOIL, 2),
        power: 1,
      });
      paintSward(easel, shade(MOSS, 1.3), 260);
    },
  },
  membrane: { paint: membrane, shine: { strength: 0.35, ripple: 4 } },
};

const STRIP = 3;
const MIRRORED_DEPTH = 190;

/** Mirrors all that has been painted so far in the floor below `level`. */
export function reflect(
  easel: Easel,
  level: number,
  { strength, ripple }: NonNullable<Floor['shine']>,
): void {
  const {
    colours,
    scale,
    materials: { dice },
  } = easel;
  const image = takePen('reflection', SCENE_WIDTH, MIRRORED_DEPTH, scale);
  image.transform(1, 0, 0, -1, 0, level);
  for (const { canvas } of [easel.sky, colours]) image.drawImage(canvas, 0, 0, SCENE_WIDTH, easel.height);
  colours.save();
  colours.resetTransform();
  const { width, height } = image.canvas;
  for (let top = 0; top < height; top += STRIP) {
    colours.globalAlpha = strength * (1 - top / height);
    const shift = Math.round(dice.between(-ripple, ripple) * scale * (0.3 + top / height));
    colours.drawImage(
      image.canvas,
      0,
      top,
      width,
      STRIP,
      shift,
      Math.round(level * scale) + top,
      width,
      STRIP,
    );
  }
  colours.restore();
  easel.stain(box(0, level - 1, SCENE_WIDTH, 2), css(BLACK, 0.15));
}
