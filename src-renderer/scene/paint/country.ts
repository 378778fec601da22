import type { LandLook } from '../../../src-shared/views/wilds';
import { CENTRE, FLOOR_LINE, SCENE_WIDTH } from '../geometry';
import type { CountrySubject } from '../plan';
import { paintEarth, paintSward } from './architecture/floors';
import { paintRock } from './architecture/motifs';
import { BLOOD, css, FOAM, fromHex, mix, shade, WHITE, type Rgb } from './colour';
import { paintBanner, paintMist, paintRubble } from './dressing';
import { gradient, haze, type Easel, type Painting } from './easel';
import { FLORA_OUTLINES, FLORA_PAINTERS } from './flora';
import { paintSky, skyline } from './landscape';
import { paintPassage, paintRuin } from './masonry';
import { box, oval, placed } from './shapes';

const NIGHT: Rgb = [8, 10, 22];
const KEEP =
  'M-62 0V-40h5v-5h6v5h6v-5h6v5h9V-86h-4v-14h8v6h7v-6h8v6h7v-6h8v6h7v-6h8v14h-4V-52L30-60L36-50L44-66L52-48V-72h-3v-10h7v5h6v-5h7v10h-3V0Z';

/** The colour of the dusk, which each land lends some of its own. */
function duskOver({ ground, rock }: LandLook): Rgb {
  const [red, green, blue] = mix(fromHex(ground), fromHex(rock), 0.3);
  const stretch = (channel: number): number => 135 + (channel - (red + green + blue) / 3) * 2.3;
  return [stretch(red) + 6, stretch(green) - 8, stretch(blue) + 20];
}

function paintFarLand(easel: Easel, land: LandLook, dusk: Rgb): void {
  const {
    sky,
    materials: { dice },
  } = easel;
  const veiled = (depth: number): string => css(mix(dusk, NIGHT, depth));
  const peaks = 24 + land.mountains * 520;
  for (const [level, swell, depth] of [
    [350 - peaks * 0.4, peaks, 0.36],
    [385 - peaks * 0.2, peaks * 0.55, 0.56],
  ] as const) {
    sky.fillStyle = gradient(
      sky,
      [0, level - swell],
      [0, FLOOR_LINE],
      [veiled(depth + 0.12), veiled(depth - 0.2)],
    );
    const ridge = skyline(easel, level, swell);
    sky.fill(ridge);
    sky.save();
    sky.clip(ridge);
    // The same ridge, shifted, is the side of it that the moon does not reach.
    sky.translate(swell * 0.22, swell * 0.1);
    sky.fillStyle = gradient(sky, [0, level - swell], [0, FLOOR_LINE], [css(NIGHT, 0.4), css(NIGHT, 0)]);
    sky.fill(ridge);
    sky.restore();
  }
  const water = mix(shade(fromHex(land.chasm), 1.5), dusk, 0.2);
  const shore = FLOOR_LINE - 12 - land.rivers * 100;
  sky.fillStyle = gradient(
    sky,
    [0, shore],
    [0, FLOOR_LINE],
    [css(mix(water, dusk, 0.6)), css(shade(water, 0.7))],
  );
  sky.fillRect(0, shore, SCENE_WIDTH, FLOOR_LINE);
  for (let glint = 0; glint < land.rivers * 120; glint++) {
    sky.fillStyle = css(mix(dusk, FOAM, 0.5), dice.between(0.1, 0.5));
    sky.fill(
      oval(dice.between(0, SCENE_WIDTH), dice.between(shore + 3, FLOOR_LINE), dice.between(8, 46), 0.8),
    );
  }
  const outline = FLORA_OUTLINES[land.flora];
  if (!outline) return;
  for (const [tallest, depth] of [
    [130, 0.66],
    [250, 0.84],
  ] as const) {
    sky.fillStyle = veiled(depth);
    for (
      let x = 100;
      x < SCENE_WIDTH - 100;
      x += (dice.between(0.07, 0.34) * tallest) / Math.max(0.08, land.overgrowth)
    )
      sky.fill(outline(dice, { x, y: FLOOR_LINE, size: tallest * dice.between(0.6, 1) }));
  }
}

/** A stronghold's broken wall, with its keep against the sky behind. */
function paintStronghold(easel: Easel, dusk: Rgb): void {
  const {
    sky,
    materials: { dice, flame },
  } = easel;
  const keep = { x: CENTRE + dice.between(-60, 60), y: FLOOR_LINE, size: 370 };
  sky.fillStyle = gradient(
    sky,
    [0, 80],
    [0, FLOOR_LINE],
    [css(mix(dusk, NIGHT, 0.9)), css(mix(dusk, NIGHT, 0.66))],
  );
  sky.fill(placed(KEEP, keep));
  sky.fillStyle = css(flame, 0.85);
  sky.fill(placed('M-16-66v-8q2-4 4 0v8ZM4-66v-8q2-4 4 0v8ZM-6-44v-8q2-4 4 0v8Z', keep));
  paintRuin(easel, 400, FLOOR_LINE + 10, 230, 330);
  paintPassage(easel, { x: 410, base: FLOOR_LINE + 10, width: 120, height: 210, point: 0.4 }, 22);
  paintRuin(easel, 1200, FLOOR_LINE + 10, 240, 300);
  paintBanner(easel, { x: 1190, y: 400, size: 84 }, BLOOD, 'crowned-skull');
  for (const x of [630, 960]) paintRubble(easel, { x, y: FLOOR_LINE + 20, size: 60 });
}

/** Open land at dusk, lit by the hero's own lamp. */
export function* paintCountry(easel: Easel, { set, land }: CountrySubject): Painting {
  const { dice, flame } = easel.materials;
  const [ground, growth, rock] = [fromHex(land.ground), fromHex(land.growth), fromHex(land.rock)];
  const dusk = duskOver(land);
  const orb = {
    x: CENTRE + dice.between(-330, 330),
    y: dice.between(170, 210) - land.mountains * 330,
    size: dice.between(28, 46),
  };
  easel.ambient = shade(mix(dusk, [130, 150, 210], 0.6), 0.75);
  paintSky(
    easel,
    {
      sky: [mix(dusk, NIGHT, 0.95), mix(dusk, [24, 30, 66], 0.72), dusk],
      orb,
      orbColour: mix(dusk, WHITE, 0.5),
      stars: 120,
      craters: 8,
    },
    380,
  );
  yield;
  paintFarLand(easel, land, dusk);
  yield;
  easel.fill(skyline(easel, FLOOR_LINE - 8, 14), ground, 0.45);
  paintEarth(easel, ground);
  paintSward(easel, mix(growth, ground, 0.4), 40 + land.overgrowth * 600);
  yield;
  if (set === 'ruins') paintStronghold(easel, dusk);
  for (const side of [-1, 1]) {
    yield;
    for (const offset of set === 'ruins' ? [590] : [400, 620, 520]) {
      const x = CENTRE + side * (offset + dice.between(-40, 40));
      const [y, size] = [FLOOR_LINE - 50 + offset / 7, offset * dice.between(0.6, 0.85)];
      const boulder = size * (0.06 + land.mountains * 0.6);
      easel.shadow({ x, y, size: size / 3 });
      paintRock(easel, [x + side * 70, y - boulder * 0.7], boulder, boulder * 1.1, rock);
      FLORA_PAINTERS[land.flora](easel, { x, y, size }, growth);
    }
  }
  easel.darken(
    box(0, FLOOR_LINE + 60, SCENE_WIDTH, 300),
    [0, FLOOR_LINE + 60],
    [0, FLOOR_LINE + 200],
    [0, 0.4],
  );
  easel.glow({ x: CENTRE - 120, y: FLOOR_LINE + 50, reach: 760, flatten: 2.2, colour: flame, power: 1.3 });
  haze(easel.air, { x: CENTRE, y: FLOOR_LINE - 10, reach: 800, flatten: 14, colour: dusk, power: 0.3 });
  paintMist(easel, FLOOR_LINE, 0.06 + land.rivers * 0.1);
  yield;
}
