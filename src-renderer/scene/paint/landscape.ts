import { createNoise2D } from 'simplex-noise';
import { SCENE_WIDTH, type Spot } from '../geometry';
import { css, mix, type Rgb } from './colour';
import { gradient, haze, type Easel, type Painting } from './easel';
import { fir, paintTuft } from './flora';
import { box, oval, polygon, type Point } from './shapes';

export const HORIZON = 600;

export interface Weather {
  /** From the zenith down to the horizon. */
  readonly sky: readonly [Rgb, Rgb, Rgb];
  readonly orb: Spot;
  readonly orbColour: Rgb;
  readonly stars: number;
  readonly craters: number;
}

export function paintSky(
  { sky: pen, materials: { dice } }: Easel,
  { sky, orb, orbColour, stars, craters }: Weather,
  horizon: number,
): void {
  pen.fillStyle = gradient(
    pen,
    [0, 0],
    [0, horizon],
    sky.map((colour) => css(colour)),
  );
  pen.fillRect(0, 0, SCENE_WIDTH, horizon + 100);
  for (let star = 0; star < stars; star++) {
    pen.fillStyle = css([225, 230, 255], dice.between(0.15, 0.8));
    pen.fill(oval(dice.between(0, SCENE_WIDTH), dice.between(0, horizon * 0.73), dice.between(0.5, 1.4)));
  }
  haze(pen, { ...orb, reach: orb.size * 11, colour: orbColour, power: 0.42 });
  pen.fillStyle = css(mix(orbColour, [255, 255, 245], 0.55));
  pen.fill(oval(orb.x, orb.y, orb.size));
  for (let crater = 0; crater < craters; crater++) {
    const [x, y] = [
      orb.x + orb.size * dice.between(-0.55, 0.55),
      orb.y + orb.size * dice.between(-0.55, 0.55),
    ];
    haze(pen, { x, y, reach: orb.size * dice.between(0.2, 0.55), colour: sky[2], power: 0.5 });
  }
  for (let cloud = 0; cloud < 22; cloud++) {
    const colour = mix(sky[1], orbColour, dice.between(0, 0.3));
    haze(pen, {
      x: dice.between(0, SCENE_WIDTH),
      y: horizon * dice.between(0.15, 0.72),
      reach: dice.between(160, 380),
      flatten: 11,
      colour,
      power: 0.7,
    });
  }
}

export function skyline({ materials: { dice } }: Easel, level: number, swell: number): Path2D {
  const noise = createNoise2D(() => dice.between(0, 1));
  const crest = Array.from({ length: 201 }, (_, step): Point => {
    const x = (step * SCENE_WIDTH) / 200;
    return [
      x,
      level +
        swell *
          (Math.abs(noise(x / 620, 0)) * 1.3 - 0.8 + noise(x / 130, 5) * 0.16 + noise(x / 30, 9) * 0.03),
    ];
  });
  return polygon([...crest, [SCENE_WIDTH, 900], [0, 900]]);
}

function paintDistance(easel: Easel, { sky }: Weather): void {
  const { dice } = easel.materials;
  const pen = easel.sky;
  const air = sky[2];
  const veiled = (depth: number): string => css(mix(air, [5, 7, 12], depth));
  [
    [400, 150, 0.38],
    [480, 100, 0.58],
    [555, 40, 0.74],
  ].forEach(([level = 0, swell = 0, depth = 0]) => {
    pen.fillStyle = gradient(
      pen,
      [0, level - swell],
      [0, HORIZON + 40],
      [veiled(depth + 0.12), veiled(depth - 0.16)],
    );
    pen.fill(skyline(easel, level, swell));
  });
  pen.fillStyle = veiled(0.86);
  for (let x = 0; x < SCENE_WIDTH; x += dice.between(8, 34)) {
    pen.fill(fir(dice, { x, y: HORIZON + 22, size: dice.between(50, 125) }));
  }
}

function paintGround(easel: Easel): void {
  const { dice } = easel.materials;
  const earth: Rgb = [66, 60, 44];
  easel.fill(skyline(easel, HORIZON + 12, 9), earth, 0.4);
  for (let tuft = 0; tuft < 520; tuft++) {
    const [x, y] = [dice.between(0, SCENE_WIDTH), dice.between(HORIZON + 22, easel.height)];
    const size = (y - HORIZON + 40) / dice.between(11, 24);
    if (dice.chance(0.14)) {
      easel.block(oval(x, y, size * 0.7, size * 0.32), 0.9, 0.7);
      continue;
    }
    paintTuft(easel, { x, y, size }, mix(earth, [78, 98, 50], dice.between(0.2, 1)));
  }
  const foot = gradient(easel.air, [0, 760], [0, easel.height], ['#05040400', '#050404c0']);
  easel.air.fillStyle = foot;
  easel.air.fill(box(0, 760, SCENE_WIDTH, easel.height));
}

export function* paintLandscape(easel: Easel, weather: Weather): Painting {
  paintSky(easel, weather, HORIZON);
  yield;
  paintDistance(easel, weather);
  yield;
  paintGround(easel);
  yield;
}

export const NIGHT: Weather = {
  sky: [
    [5, 7, 15],
    [16, 24, 48],
    [54, 68, 106],
  ],
  orb: { x: 960, y: 220, size: 40 },
  orbColour: [176, 196, 245],
  stars: 240,
  craters: 12,
};

export function frameWithFirs(easel: Easel, places: readonly number[]): void {
  const { dice } = easel.materials;
  for (const x of places) {
    easel.fill(fir(dice, { x, y: dice.between(660, 740), size: dice.between(430, 640) }), [26, 38, 30], 0.7);
  }
}
