import type { Architecture } from '../../../src-shared/views/scene';
import { CENTRE, FLOOR_LINE } from '../geometry';
import type { RoomSet, RoomSubject } from '../plan';
import { DOORWAY_PAINTERS } from './architecture/doorways';
import { FIXTURE_PAINTERS } from './architecture/fixtures';
import { paintSkull } from './architecture/motifs';
import { BLACK, BLOOD, css, GOLD, IRON, mix, MOONLIGHT, shade, WOOD, type Rgb } from './colour';
import { paintBanner, paintBeam, paintCandles, paintChain, paintRubble } from './dressing';
import { gradient, haze, type Easel } from './easel';
import { fir } from './flora';
import { paintRecess, paintSteps } from './masonry';
import { archShape, box, oval, polygon, widened, type Arch } from './shapes';

interface Dressing extends RoomSubject {
  /** The wall's middle bay. */
  readonly arch: Arch;
  /** What the theme has to put there. A theme with none gets a crypt's furnishings. */
  readonly fixture: Architecture['fixtures'][number] | undefined;
}

type SetPainter = (easel: Easel, dressing: Dressing) => void;

const EMBER: Rgb = [255, 52, 30];
const DEEP_LIGHT: Rgb = [90, 200, 210];
const SUNLIGHT: Rgb = [255, 232, 180];

function fixtureOr(paintCrypt: SetPainter): SetPainter {
  return (easel, dressing) => {
    if (!dressing.fixture) paintCrypt(easel, dressing);
    else if (!dressing.isDark) FIXTURE_PAINTERS[dressing.fixture](easel, dressing.arch, dressing.emblems);
  };
}

const killingFloor: SetPainter = (easel, { architecture }) => {
  const { dice } = easel.materials;
  for (const side of architecture.overhead.length > 0 ? [] : [-1, 1]) {
    const x = CENTRE + side * dice.between(230, 470);
    const end = dice.between(60, 130);
    paintChain(easel, [x, -10], [x, end], 0);
    if (dice.chance(0.5))
      easel.emblem(dice.pick(['manacles', 'bird-cage']) ?? '', { x, y: end + 56, size: 70 }, shade(IRON, 2));
  }
  for (let splash = 0; splash < 14; splash++) {
    const radius = dice.between(2, 8) ** 1.8;
    easel.stain(
      oval(CENTRE + dice.between(-190, 190), FLOOR_LINE + dice.between(35, 105), radius, radius / 4),
      css(BLOOD, 0.45),
    );
  }
};

const vaultWall: SetPainter = (easel, { arch }) => {
  paintRecess(easel, arch, 26);
  easel.within(archShape(arch), () => {
    paintBanner(easel, { x: CENTRE, y: FLOOR_LINE - 120, size: 104 }, [36, 62, 96], 'crown');
  });
};

const vault: SetPainter = (easel) => {
  const { dice } = easel.materials;
  paintSteps(easel, CENTRE, FLOOR_LINE + 78, 340, 2);
  for (let coin = 0; coin < 70; coin++) {
    const spread = dice.between(-1, 1) * dice.between(0, 55);
    const x = CENTRE + (coin % 2 === 0 ? -175 : 180) + spread;
    const shape = oval(x, FLOOR_LINE + 88 - dice.between(0, 30 - Math.abs(spread) / 2), 7, 3.2);
    easel.line(shape, 2, BLACK, 0.5);
    easel.fill(shape, shade(GOLD, dice.between(0.6, 1)), 0.95);
  }
  easel.glow({ x: CENTRE, y: FLOOR_LINE - 30, reach: 330, colour: GOLD, power: 1.1 });
};

function roseWindow(easel: Easel, y: number, radius: number): void {
  easel.block(oval(CENTRE, y, radius + 10), 1.2, 0.8);
  easel.fill(oval(CENTRE, y, radius), BLACK, 0.2);
  for (let pane = 0; pane < 8; pane++) {
    const angle = (pane * Math.PI) / 4;
    const petal = new Path2D();
    petal.ellipse(
      CENTRE + Math.cos(angle) * radius * 0.6,
      y + Math.sin(angle) * radius * 0.6,
      radius * 0.33,
      radius * 0.17,
      angle,
      0,
      Math.PI * 2,
    );
    easel.air.fillStyle = css(pane % 2 === 0 ? MOONLIGHT : [190, 140, 220], 0.7);
    easel.air.fill(petal);
  }
  easel.air.fill(oval(CENTRE, y, radius * 0.17));
}

const shrineWall: SetPainter = (easel, { arch }) => {
  paintRecess(easel, arch, 26);
  roseWindow(easel, arch.base - arch.height + arch.width * 0.46, arch.width * 0.24);
};

function paintAltar(easel: Easel): void {
  const top = paintSteps(easel, CENTRE, FLOOR_LINE + 78, 330, 2);
  easel.block(box(CENTRE - 100, top - 52, 200, 54, 3), 1.1, 0.7);
  easel.block(box(CENTRE - 118, top - 66, 236, 16, 4), 1.5, 0.9);
  easel.fill(new Path2D(`M${CENTRE - 36} ${top - 66}h72v46l-36 14l-36-14Z`), BLOOD, 0.95);
  for (const side of [-1, 1]) paintCandles(easel, { x: CENTRE + side * 96, y: top - 66, size: 28 });
}

const shrine: SetPainter = (easel, { needsPlinth }) => {
  if (needsPlinth) paintAltar(easel);
  paintBeam(easel, { x: CENTRE, y: 0, size: 70 }, { x: CENTRE, y: FLOOR_LINE + 110, size: 420 }, MOONLIGHT);
  easel.lights.push({ x: CENTRE, y: FLOOR_LINE + 60, reach: 320, flatten: 3, colour: MOONLIGHT, power: 1.2 });
};

const hearthWall: SetPainter = (easel, { arch }) => {
  const mantel = FLOOR_LINE - arch.height * 0.72 - 60;
  paintRecess(easel, { ...arch, height: arch.height * 0.72, point: 0 }, 30);
  easel.block(box(CENTRE - arch.width * 0.72, mantel, arch.width * 1.44, 20, 4), 1.35, 0.95);
  paintCandles(easel, { x: CENTRE - arch.width * 0.4, y: mantel, size: 28 });
};

/** A slab keeps the fire off the floor, which may be boards or water. */
const hearth: SetPainter = (easel) => {
  easel.shadow({ x: CENTRE, y: FLOOR_LINE + 70, size: 260 });
  easel.block(oval(CENTRE, FLOOR_LINE + 66, 170, 32), 0.7, 0.6);
  easel.block(oval(CENTRE, FLOOR_LINE + 56, 168, 30), 1.2, 0.75);
  easel.glow({ x: CENTRE, y: FLOOR_LINE - 20, reach: 480, colour: [255, 170, 90], power: 1.5 });
};

const stairWall: SetPainter = (easel, { arch, architecture }) => {
  DOORWAY_PAINTERS[architecture.doorways](easel, widened(arch, 8), 30);
};

const stairhead: SetPainter = (easel) => {
  const { stone } = easel.materials;
  const [far, near] = [FLOOR_LINE - 2, FLOOR_LINE + 104];
  const well = polygon([
    [CENTRE - 118, far],
    [CENTRE + 118, far],
    [CENTRE + 190, near],
    [CENTRE - 190, near],
  ]);
  easel.line(well, 26, shade(stone, 1.15), 0.85);
  easel.fill(well, shade(stone, 0.12), 0.1);
  for (let step = 7; step >= 0; step--) {
    const [y, half] = [near - 128 * (1 - 0.8 ** step), 186 * 0.9 ** step];
    easel.block(
      box(CENTRE - half, y - 17 * 0.82 ** step, half * 2, 17 * 0.82 ** step),
      1.5 * 0.8 ** step,
      0.8,
    );
  }
  easel.glow({ x: CENTRE, y: FLOOR_LINE - 30, reach: 360, colour: DEEP_LIGHT, power: 1.5 });
  haze(easel.air, {
    x: CENTRE,
    y: FLOOR_LINE - 40,
    reach: 130,
    flatten: 0.7,
    colour: DEEP_LIGHT,
    power: 0.4,
  });
};

/** A doorway with the morning beyond it. */
const wayOut: SetPainter = (easel, { arch, architecture }) => {
  const { dice } = easel.materials;
  const opening = DOORWAY_PAINTERS[architecture.doorways](easel, arch, 28);
  easel.pierce(opening, (sky) => {
    sky.fillStyle = gradient(
      sky,
      [0, arch.base - arch.height],
      [0, arch.base - 70],
      ['#6f9cc8', '#c8dcd8', css(SUNLIGHT)],
    );
    sky.fill(opening);
    sky.fillStyle = '#6c9480';
    for (let x = CENTRE - 130; x < CENTRE + 130; x += 26)
      sky.fill(fir(dice, { x, y: arch.base - 66, size: dice.between(50, 120) }));
    sky.fillStyle = '#7f9c50';
    sky.fill(oval(CENTRE, arch.base, 400, 84));
    sky.fillStyle = '#d8c08c';
    sky.fill(new Path2D(`M${CENTRE + 16} ${arch.base - 84}q-50 30-76 84h130q-66-50-46-84Z`));
  });
  easel.lights.push({
    x: CENTRE,
    y: FLOOR_LINE + 50,
    reach: 330,
    flatten: 2.6,
    colour: SUNLIGHT,
    power: 1.3,
  });
};

const chainedDoor: SetPainter = (easel, { arch, architecture }) => {
  const [left, right, top] = [CENTRE - arch.width / 2, CENTRE + arch.width / 2, arch.base - arch.height];
  easel.within(DOORWAY_PAINTERS[architecture.doorways](easel, arch, 27), () => {
    for (let x = left; x < right; x += arch.width / 8) {
      easel.fill(
        box(x, top, arch.width / 8, arch.height),
        shade(WOOD, easel.materials.dice.between(0.4, 0.6)),
        0.5,
      );
      easel.line(box(x, top, arch.width / 8, arch.height), 2, BLACK, 0.2);
    }
    for (const share of [0.3, 0.82])
      easel.fill(box(left, top + arch.height * share, arch.width, 16), IRON, 0.8);
  });
  haze(easel.air, { x: CENTRE, y: arch.base - 120, reach: 7, flatten: 0.03, colour: EMBER, power: 1 });
  paintChain(easel, [left - 20, top + 110], [right + 20, arch.base - 60], 24);
  paintChain(easel, [right + 20, top + 110], [left - 20, arch.base - 60], 24);
  paintSkull(easel, { x: CENTRE, y: arch.base - arch.height * 0.34, size: 64 }, 1.2);
  for (const side of [-1, 1]) paintCandles(easel, { x: CENTRE + side * 135, y: FLOOR_LINE + 50, size: 34 });
  easel.glow({ x: CENTRE, y: FLOOR_LINE + 10, reach: 420, flatten: 2.4, colour: EMBER, power: 2.2 });
};

const throneWall: SetPainter = (easel, { arch }) => {
  paintRecess(easel, widened(arch, 14), 30);
  easel.stain(archShape(widened(arch, 14)), css(shade(BLOOD, 0.5), 0.6));
  easel.emblem(
    'stone-throne',
    { x: CENTRE, y: FLOOR_LINE, size: 270 },
    mix(easel.materials.stone, IRON, 0.4),
  );
};

const throneRoom: SetPainter = (easel) => {
  const top = paintSteps(easel, CENTRE, FLOOR_LINE + 70, 470, 4);
  const carpet = polygon([
    [CENTRE - 58, top],
    [CENTRE + 58, top],
    [CENTRE + 190, easel.height],
    [CENTRE - 190, easel.height],
  ]);
  easel.stain(carpet, css(BLOOD, 0.72));
  for (const side of [-1, 1]) paintCandles(easel, { x: CENTRE + side * 195, y: FLOOR_LINE + 52, size: 40 });
  easel.glow({ x: CENTRE, y: FLOOR_LINE - 150, reach: 520, colour: EMBER, power: 1.3 });
};

const corridor: SetPainter = (easel, { architecture }) => {
  const x = CENTRE + easel.materials.dice.between(-300, 300);
  if (architecture.floor === 'flagstones') paintRubble(easel, { x, y: FLOOR_LINE + 70, size: 60 });
  paintBeam(easel, { x: x - 130, y: 0, size: 50 }, { x, y: FLOOR_LINE + 130, size: 240 }, MOONLIGHT);
  easel.lights.push({ x, y: FLOOR_LINE + 70, reach: 190, flatten: 3, colour: MOONLIGHT, power: 1.2 });
};

/** What marks out each type of room: in the wall's middle bay, and on the floor before it. */
export const SETS: Record<RoomSet, { readonly wall?: SetPainter; readonly floor?: SetPainter }> = {
  combat: { floor: killingFloor },
  treasure: { wall: fixtureOr(vaultWall), floor: vault },
  event: { wall: fixtureOr(shrineWall), floor: shrine },
  rest: { wall: fixtureOr(hearthWall), floor: hearth },
  passage: { floor: corridor },
  stairwell: { wall: stairWall, floor: stairhead },
  exit: { wall: wayOut },
  threshold: { floor: chainedDoor },
  boss: { wall: fixtureOr(throneWall), floor: throneRoom },
};
