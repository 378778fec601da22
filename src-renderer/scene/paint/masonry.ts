import { CENTRE, SCENE_WIDTH } from '../geometry';
import { BLACK, css, shade } from './colour';
import { weatherWall } from './dressing';
import { gradient, type Easel, type Painting, withoutPause } from './easel';
import { archOutline, archShape, box, polygon, widened, type Arch, type Point } from './shapes';

export function* paintWall(easel: Easel, bottom: number, left = 0, right = SCENE_WIDTH): Painting {
  const { dice, stone, craft } = easel.materials;
  const course = craft.course * dice.between(0.88, 1.12);
  easel.fill(box(left, 0, right - left, bottom), shade(stone, 0.25), 0.1);
  for (let top = bottom - course; top > -course; top -= course) {
    yield;
    for (let x = left - dice.between(0, 80); x < right;) {
      const length = course * dice.between(1.3, 2.9);
      const sunken = dice.chance(0.05);
      easel.block(box(x, top, length, course, craft.rounding), sunken ? 0.62 : 0.95, sunken ? 0.3 : 0.5);
      x += length;
    }
  }
}

/** Flagstones that run toward a vanishing point above `vanishingX`. */
export function paintFloor(easel: Easel, top: number, vanishingX = CENTRE): void {
  const { dice } = easel.materials;
  const horizon = top - 210;
  const project = (x: number, y: number): Point => [vanishingX + (x * (y - horizon)) / (top - horizon), y];
  for (let far = top, depth = 17; far < easel.height; far += depth, depth *= 1.27) {
    const near = far + depth;
    for (let x = -SCENE_WIDTH - dice.between(0, 90); x < SCENE_WIDTH;) {
      const next = x + dice.between(70, 135);
      easel.block(
        polygon([project(x, far), project(next, far), project(next, near), project(x, near)]),
        0.82,
        0.45,
      );
      x = next;
    }
  }
  const corner = gradient(
    easel.colours,
    [0, top - 50],
    [0, top + 50],
    [css(BLACK, 0), css(BLACK, 0.5), css(BLACK, 0)],
  );
  easel.stain(box(0, top - 50, SCENE_WIDTH, 100), corner);
}

export function paintPillar(easel: Easel, x: number, base: number, width: number): void {
  const left = x - width / 2;
  const across = (stops: string[], spread = 0): CanvasGradient =>
    gradient(easel.colours, [left - spread, 0], [left + width + spread, 0], stops);
  easel.stain(
    box(left - 24, 0, width + 48, base),
    across(
      [0, 0.75, 0.75, 0].map((dark) => css(BLACK, dark)),
      24,
    ),
  );
  easel.shadow({ x, y: base, size: width * 1.4 });
  for (let bottom = base; bottom > 0; bottom -= 72)
    easel.block(box(left, bottom - 72, width, 72, 3), 1.05, 0.7);
  easel.stain(box(left, 0, width, base), across([0.62, 0.12, 0, 0.12, 0.62].map((dark) => css(BLACK, dark))));
  for (const [top, height, jut] of [
    [base - 46, 16, 5],
    [base - 30, 32, 11],
    [74, 16, 12],
    [90, 13, 5],
  ] as const) {
    easel.block(box(left - jut, top, width + jut * 2, height, 4), 0.95, 0.85);
  }
}

export function paintArchStones(easel: Easel, arch: Arch, thickness: number): void {
  const inner = archOutline(arch);
  const outer = archOutline(widened(arch, thickness));
  easel.stain(archShape(widened(arch, thickness + 7)), css(BLACK, 0.4));
  for (let index = 0; index < inner.length - 1; index++) {
    const corners = [...inner.slice(index, index + 2), ...outer.slice(index, index + 2).reverse()];
    easel.block(polygon(corners), 1.3, 0.78);
  }
  const { x } = arch;
  const crown = arch.base - arch.height;
  const [top, half] = [crown - thickness * 1.3, thickness * 0.62];
  easel.block(
    polygon([
      [x - half, top],
      [x + half, top],
      [x + half * 0.6, crown + 2],
      [x - half * 0.6, crown + 2],
    ]),
    1.4,
    0.92,
  );
}

/** An arch with a passage behind it, ribbed so that it is seen to run back into the dark. */
export function paintPassage(easel: Easel, arch: Arch, thickness: number): void {
  const { stone } = easel.materials;
  paintArchStones(easel, arch, thickness);
  easel.within(archShape(arch), () => {
    [0.5, 0.26, 0.12, 0.04, 0].forEach((brightness, depth) => {
      const scale = 0.87 ** depth;
      const base = arch.base - (1 - scale) * arch.height * 0.3;
      const rib = { ...arch, base, width: arch.width * scale, height: arch.height * scale };
      easel.fill(archShape(rib), shade(stone, brightness), 0.4 - depth * 0.09);
    });
    const far = arch.base - arch.height * 0.13;
    const [near, distant] = [arch.width / 2, arch.width * 0.28];
    const ground = polygon([
      [arch.x - near, arch.base],
      [arch.x - distant, far],
      [arch.x + distant, far],
      [arch.x + near, arch.base],
    ]);
    easel.fill(ground, BLACK, 0.3);
    easel.stain(
      ground,
      gradient(easel.colours, [0, arch.base], [0, far], [css(shade(stone, 0.7)), css(BLACK)]),
    );
  });
}

/** A walled-up arch, shadowed under its head. */
export function paintRecess(easel: Easel, arch: Arch, thickness: number): void {
  paintArchStones(easel, arch, thickness);
  const depth = gradient(
    easel.colours,
    [0, arch.base - arch.height],
    [0, arch.base],
    [css(BLACK, 0.8), css(BLACK, 0.25)],
  );
  easel.stain(archShape(arch), depth);
}

/** Steps that climb away from the viewer. Returns the height of the top one. */
export function paintSteps(easel: Easel, x: number, base: number, width: number, count: number): number {
  const rise = 19;
  easel.shadow({ x, y: base, size: width * 0.8 });
  for (let step = 0; step < count; step++) {
    const half = (width / 2) * (1 - step * 0.09);
    const top = base - (step + 1) * rise;
    easel.block(box(x - half, top + 6, half * 2, rise - 6, 2), 0.7, 0.6);
    const tread = polygon([
      [x - half, top + 6],
      [x - half * 0.94, top - 3],
      [x + half * 0.94, top - 3],
      [x + half, top + 6],
    ]);
    easel.block(tread, 1.45, 0.8);
  }
  return base - count * rise;
}

/** A stretch of wall whose top has fallen away on either side of `x`. */
export function paintRuin(easel: Easel, x: number, base: number, half: number, height: number): void {
  const { dice } = easel.materials;
  const top = Array.from({ length: 21 }, (_, step): Point[] => {
    const offset = (step - 10) / 10;
    const y = base - height * (1 - Math.abs(offset) ** 2.4 * 0.85) + dice.between(-1, 1) * height * 0.05;
    return [
      [x + (offset - 0.05) * half, y],
      [x + (offset + 0.05) * half, y],
    ];
  }).flat();
  easel.within(polygon([[x - half * 1.05, base], ...top, [x + half * 1.05, base]]), () => {
    withoutPause(paintWall(easel, base, x - half * 1.1, x + half * 1.1));
    weatherWall(easel, base);
  });
}
