import { CENTRE, SCENE_WIDTH, type Spot } from '../geometry';
import { BLACK, BONE, css, GOLD, IRON, mix, shade, WOOD, type Rgb } from './colour';
import { gradient, haze, type Easel } from './easel';
import { archShape, box, oval, polygon, type Arch, type Point } from './shapes';

export function paintTorch(easel: Easel, { x, y }: Spot, floor: number): void {
  const { flame } = easel.materials;
  easel.fill(
    polygon([
      [x - 8, y],
      [x + 8, y],
      [x + 3, y + 66],
      [x - 3, y + 66],
    ]),
    shade(WOOD, 0.45),
    1,
  );
  easel.fill(
    polygon([
      [x - 14, y - 6],
      [x + 14, y - 6],
      [x + 8, y + 12],
      [x - 8, y + 12],
    ]),
    IRON,
    1,
  );
  easel.fill(box(x - 12, y + 36, 24, 7, 2), IRON, 1);
  easel.glow({ x, y: y - 25, reach: 520, colour: flame, power: 1.9 });
  easel.lights.push({ x, y: floor + 55, reach: 430, flatten: 3.2, colour: flame, power: 0.85 });
}

export function paintCandles(easel: Easel, { x, y, size }: Spot): void {
  const { dice, flame } = easel.materials;
  for (const offset of [-0.4, 0.35, 0]) {
    const [left, height] = [x + offset * size, size * dice.between(0.5, 1.1)];
    easel.fill(box(left - 4, y - height, 8, height, 2), BONE, 0.95);
    haze(easel.air, { x: left, y: y - height - 7, reach: 26, colour: flame, power: 0.6 });
    easel.air.fillStyle = '#fff2cf';
    easel.air.fill(oval(left, y - height - 7, 2.4, 6));
  }
  easel.lights.push({ x, y: y - size, reach: 150, colour: flame, power: 1.1 });
}

export function paintChain(easel: Easel, from: Point, to: Point, sag: number): void {
  const links = Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]) / 13);
  const pointAt = (share: number): Point => [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share + sag * 4 * share * (1 - share),
  ];
  for (let link = 0; link < links; link++) {
    const [[x, y], [nextX, nextY]] = [pointAt(link / links), pointAt((link + 1) / links)];
    const ring = new Path2D();
    ring.ellipse(x, y, 9, link % 2 === 0 ? 5.5 : 1.2, Math.atan2(nextY - y, nextX - x), 0, Math.PI * 2);
    easel.line(ring, 6, BLACK, 0.6);
    easel.line(ring, 3, shade(IRON, 2.3), 1);
  }
}

export function paintBanner(easel: Easel, { x, y, size }: Spot, cloth: Rgb, emblem: string): void {
  const { dice } = easel.materials;
  const [left, top] = [x - size / 2, y - size * 2.3];
  const hem = Array.from({ length: 9 }, (_, step): Point => [
    left + (size * step) / 8,
    y - dice.between(0, 22) - (step % 2) * 16,
  ]);
  const shape = polygon([[left + size, top], [left, top], ...hem]);
  easel.fill(shape, cloth, 0.8);
  const folds = [0.5, 0, 0.35, 0, 0.3, 0.05, 0.5].map((dark) => css(BLACK, dark));
  easel.stain(shape, gradient(easel.colours, [left, 0], [left + size, 0], folds));
  easel.fill(box(left - 10, top - 6, size + 20, 8, 4), IRON, 1);
  easel.emblem(emblem, { x, y: y - size * 0.9, size: size * 0.68 }, shade(GOLD, 0.6));
}

/** Shelves across a recess, stacked with whatever the place keeps. */
export function paintShelves(easel: Easel, arch: Arch, emblems: readonly string[]): void {
  const { dice, stone } = easel.materials;
  easel.within(archShape(arch), () => {
    for (let y = arch.base - 10; y > arch.base - arch.height + 60; y -= 66) {
      const emblem = dice.pick(emblems) ?? 'broken-skull';
      for (let x = arch.x - arch.width / 2 + 26; x < arch.x + arch.width / 2 - 14; x += 41) {
        const colour = shade(mix(BONE, stone, 0.5), dice.between(0.5, 0.85));
        if (dice.chance(0.85))
          easel.emblem(emblem, { x, y, size: dice.between(38, 46) }, colour, dice.between(-9, 9));
      }
      easel.block(box(arch.x - arch.width, y, arch.width * 2, 11), 0.95, 0.8);
    }
  });
}

export function paintRubble(easel: Easel, { x, y, size }: Spot): void {
  const { dice } = easel.materials;
  for (let piece = 0; piece < 6; piece++) {
    const [left, base, radius] = [
      x + dice.between(-size, size),
      y + dice.between(-7, 7),
      dice.between(4, 13),
    ];
    easel.shadow({ x: left, y: base, size: radius * 2.5 });
    const crest = base - radius * dice.between(0.8, 1.3);
    easel.block(
      polygon([
        [left - radius, base],
        [left - radius * 0.6, crest],
        [left + radius * 0.5, crest + 2],
        [left + radius, base],
      ]),
      1.2,
      0.85,
    );
  }
}

function paintCrack(easel: Easel, start: Point): void {
  const { dice } = easel.materials;
  const crack = new Path2D();
  let [x, y] = start;
  for (let step = 0; step < 8; step++) {
    crack.lineTo(x, y);
    x += dice.between(-16, 16);
    y += dice.between(6, 20);
  }
  easel.line(crack, 1.8, BLACK, 0.1);
}

/** Cracks, soot and damp. */
export function weatherWall(easel: Easel, bottom: number): void {
  const { dice, fog } = easel.materials;
  for (let mark = 0; mark < 9; mark++) {
    const x = dice.between(100, SCENE_WIDTH - 100);
    paintCrack(easel, [x, dice.between(0, bottom - 170)]);
    haze(easel.colours, {
      x,
      y: dice.between(0, 120),
      reach: dice.between(20, 50),
      flatten: 0.14,
      colour: BLACK,
      power: 0.5,
    });
    const mould = mix(shade(fog, 0.4), [40, 62, 30], 0.6);
    haze(easel.colours, {
      x: SCENE_WIDTH - x,
      y: bottom - 20,
      reach: dice.between(70, 170),
      colour: mould,
      power: 0.6,
    });
  }
}

export function paintMist(easel: Easel, level: number, density: number): void {
  const { dice, fog } = easel.materials;
  for (let bank = 0; bank < 12; bank++) {
    const x = CENTRE + dice.between(-720, 720);
    haze(easel.air, {
      x,
      y: level + dice.between(-15, 70),
      reach: dice.between(200, 420),
      flatten: 6,
      colour: fog,
      power: density,
    });
  }
}

/** A shaft of light that widens as it falls. */
export function paintBeam(easel: Easel, from: Spot, to: Spot, colour: Rgb): void {
  easel.air.fillStyle = gradient(
    easel.air,
    [0, from.y],
    [0, to.y],
    [css(colour, 0.05), css(colour, 0.025), css(colour, 0)],
  );
  for (const spread of [0.5, 0.44, 0.36, 0.25, 0.12]) {
    const [top, bottom] = [from.size * spread, to.size * spread];
    easel.air.fill(
      polygon([
        [from.x - top, from.y],
        [from.x + top, from.y],
        [to.x + bottom, to.y],
        [to.x - bottom, to.y],
      ]),
    );
  }
}
