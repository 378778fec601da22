import { createNoise2D } from 'simplex-noise';
import { SCENE_WIDTH, type Spot } from '../geometry';
import { css, fromHex, mix, type Rgb } from './colour';
import { gradient, haze, type Easel, type Painting } from './easel';
import { box, oval, polygon, type Point } from './shapes';

export const HORIZON = 600;

export interface Weather {
  /** From the zenith down to the horizon. */
  readonly sky: readonly [string, string, string];
  readonly orb: Spot;
  readonly orbColour: Rgb;
  readonly stars: number;
  readonly craters: number;
  readonly cover: 'forest' | 'bare';
}

function paintSky(
  { sky: pen, materials: { dice } }: Easel,
  { sky, orb, orbColour, stars, craters }: Weather,
): void {
  pen.fillStyle = gradient(pen, [0, 0], [0, HORIZON], sky);
  pen.fillRect(0, 0, SCENE_WIDTH, HORIZON + 100);
  for (let star = 0; star < stars; star++) {
    pen.fillStyle = css([225, 230, 255], dice.between(0.15, 0.8));
    pen.fill(oval(dice.between(0, SCENE_WIDTH), dice.between(0, 440), dice.between(0.5, 1.4)));
  }
  haze(pen, { ...orb, reach: orb.size * 11, colour: orbColour, power: 0.42 });
  pen.fillStyle = css(mix(orbColour, [255, 255, 245], 0.55));
  pen.fill(oval(orb.x, orb.y, orb.size));
  for (let crater = 0; crater < craters; crater++) {
    const [x, y] = [
      orb.x + orb.size * dice.between(-0.55, 0.55),
      orb.y + orb.size * dice.between(-0.55, 0.55),
    ];
    haze(pen, { x, y, reach: orb.size * dice.between(0.2, 0.55), colour: fromHex(sky[2]), power: 0.5 });
  }
  for (let cloud = 0; cloud < 22; cloud++) {
    const colour = mix(fromHex(sky[1]), orbColour, dice.between(0, 0.3));
    haze(pen, {
      x: dice.between(0, SCENE_WIDTH),
      y: dice.between(90, 430),
      reach: dice.between(160, 380),
      flatten: 11,
      colour,
      power: 0.7,
    });
  }
}

function skyline({ materials: { dice } }: Easel, level: number, swell: number): Path2D {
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

/** A fir, as one jagged outline. */
export function fir({ materials: { dice } }: Easel, { x, y, size }: Spot): Path2D {
  const tiers = 11;
  const side = (sign: number): Point[] =>
    Array.from({ length: tiers }, (_, tier): Point[] => {
      const share = (tier + 1) / tiers;
      const [reach, level] = [
        sign * size * 0.21 * share * dice.between(0.8, 1.15),
        y - size * (1 - share * 0.9),
      ];
      return [
        [x + reach, level],
        [x + reach * 0.4, level - size * 0.015],
      ];
    }).flat();
  return polygon([[x, y - size], ...side(1), [x + size / 60, y], [x - size / 60, y], ...side(-1).reverse()]);
}

function paintDistance(easel: Easel, { sky, cover }: Weather): void {
  const { dice } = easel.materials;
  const pen = easel.sky;
  const air = fromHex(sky[2]);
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
  if (cover === 'bare') return;
  pen.fillStyle = veiled(0.86);
  for (let x = 0; x < SCENE_WIDTH; x += dice.between(8, 34)) {
    pen.fill(fir(easel, { x, y: HORIZON + 22, size: dice.between(50, 125) }));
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
    const blades = [-1, -0.3, 0.4, 1].flatMap((lean): Point[] => [
      [x + lean * 4 - 2, y],
      [x + lean * size * 0.5, y - size * dice.between(0.6, 1.2)],
      [x + lean * 4 + 2, y],
    ]);
    easel.fill(polygon(blades), mix(earth, [78, 98, 50], dice.between(0.2, 1)), 0.55);
  }
  const foot = gradient(easel.air, [0, 760], [0, easel.height], ['#05040400', '#050404c0']);
  easel.air.fillStyle = foot;
  easel.air.fill(box(0, 760, SCENE_WIDTH, easel.height));
}

export function* paintLandscape(easel: Easel, weather: Weather): Painting {
  paintSky(easel, weather);
  yield;
  paintDistance(easel, weather);
  yield;
  paintGround(easel);
  yield;
}
