import type { Dice } from '../../dice';
import type { Spot } from '../../geometry';
import { BLACK, BONE, css, FOAM, IRON, shade, type Rgb } from '../colour';
import { gradient, haze, type Easel } from '../easel';
import { around, blob, box, oval, paired, placed, polygon, segment, type Point } from '../shapes';

const SKULL = 'M-17 2L-22-20L-37-30L-35-44C-56-114 56-114 35-44L37-30L22-20L17 2Q0 6-17 2Z';
const SKULL_HOLLOWS =
  'M-5-49L-12-37L-27-38L-33-50L-28-60ZM5-49L12-37L27-38L33-50L28-60ZM0-41L-7-22L0-25L7-22ZM-12-13h3V3h-3ZM-5-12h3V4h-3ZM2-12h3V4H2ZM9-13h3V3H9ZM-22-21L-17-28L-14-15ZM22-21L17-28L14-15Z';
const SKULL_SHADE = 'M14-94Q52-84 35-44L37-30L22-20L17 2H10L15-24L28-34Q38-70 14-94Z';
const LONG_BONE = 'M-4-16C-18-4-8 5 0-2C8 5 18-4 4-16V-84C18-96 8-105 0-98C-8-105-18-96-4-84Z';

export function oldBone(dice: Dice, brightness = 1): Rgb {
  const [red, green, blue] = shade(BONE, brightness * dice.between(0.72, 1.08));
  return [red, green, blue * dice.between(0.85, 1.05)];
}

export function paintSkull(easel: Easel, spot: Spot, brightness = 1, tilt = 0): void {
  const lean = tilt + easel.materials.dice.between(-11, 11);
  easel.inked(placed(SKULL, spot, lean), oldBone(easel.materials.dice, brightness));
  if (spot.size > 40) easel.stain(placed(SKULL_SHADE, spot, lean), css(BLACK, 0.28));
  easel.stain(placed(SKULL_HOLLOWS, spot, lean), '#0d0806');
}

/** One of the hundreds in a wall. The dark between them is outline enough, and a stroke is slow. */
export function paintStackedSkull(easel: Easel, spot: Spot): void {
  const { dice } = easel.materials;
  const lean = dice.between(-11, 11);
  easel.fill(placed(SKULL, spot, lean), oldBone(dice, 0.66), 0.85);
  easel.stain(placed(SKULL_HOLLOWS, spot, lean), '#0d0806');
}

export function paintBone(easel: Easel, spot: Spot, tilt: number, brightness = 1): void {
  easel.inked(placed(LONG_BONE, spot, tilt), oldBone(easel.materials.dice, brightness));
}

/** A skeleton from the hips up. */
export function paintSkeleton(easel: Easel, spot: Spot): void {
  const ribs = paired('M0-62q16-3 17 7M0-54q15-2 16 8M0-46q13-1 13 8M0-38q9 0 9 7');
  easel.sketch(spot, [
    ['M0-74V-8', BONE, 4],
    [ribs, BONE, 3],
    [paired('M0-69L22-68L28-38L5-24'), BONE, 4],
    [paired('M0-12Q10-22 17-15Q16-2 0 0Z'), BONE],
  ]);
  paintSkull(easel, { x: spot.x, y: spot.y - spot.size * 0.72, size: spot.size * 0.3 }, 1.15);
}

/** The corners of a rough stone that fills an oval. */
export function roughOval(dice: Dice, [x, y]: Point, across: number, down: number, corners = 8): Point[] {
  const start = dice.between(0, 1);
  return Array.from({ length: corners }, (_, corner): Point => {
    const [offsetX, offsetY] = around([0, 0], dice.between(0.82, 1.14), start + corner / corners);
    return [x + offsetX * across, y + offsetY * down];
  });
}

/** A rock with a lit top and a shaded flank. */
export function paintRock(easel: Easel, [x, y]: Point, across: number, down: number, colour: Rgb): void {
  const { dice } = easel.materials;
  const corners = roughOval(dice, [x, y], across, down, 7);
  const peak: Point = [x + across * dice.between(-0.35, 0.35), y - down * dice.between(0, 0.4)];
  easel.inked(polygon(corners), colour, 0.6);
  corners.forEach((corner, index) => {
    const next = corners[(index + 1) % corners.length] ?? corner;
    const upward = (y * 2 - corner[1] - next[1]) / down / 2;
    easel.fill(
      polygon([peak, corner, next]),
      shade(colour, 0.88 + upward * 0.32 + dice.between(-0.08, 0.08)),
      0.6 + upward * 0.1,
    );
  });
}

/** A line that wanders and thins to nothing. `heading` is in turns, clockwise from the right. */
export function tendril(
  dice: Dice,
  from: Point,
  heading: number,
  length: number,
  width: number,
  forks = 0,
): Path2D {
  const steps = 9;
  const [left, right]: [Point[], Point[]] = [[], []];
  const shape = new Path2D();
  let [at, turn] = [from, heading];
  for (let step = 0; step <= steps; step++) {
    const half = (width / 2) * (1 - step / steps) + 0.4;
    left.push(around(at, half, turn - 0.25));
    right.unshift(around(at, half, turn + 0.25));
    if (forks > 0 && step % 3 === 2 && step < steps - 1)
      shape.addPath(
        tendril(
          dice,
          at,
          turn + dice.between(0.07, 0.15) * (dice.chance(0.5) ? 1 : -1),
          length * 0.55,
          half * 1.4,
          forks - 1,
        ),
      );
    turn += dice.between(-0.07, 0.07) + (heading - turn) * 0.3;
    at = around(at, length / steps, turn);
  }
  shape.addPath(blob([...left.slice(0, 1), ...left, ...right, ...right.slice(-1)]));
  return shape;
}

export function spiral({ x, y, size }: Spot): Path2D {
  const path = new Path2D();
  for (let turn = 0; turn < 2.8; turn += 0.06) path.lineTo(...around([x, y], (size * turn) / 2.8, turn));
  return path;
}

export function paintPlank(
  easel: Easel,
  left: number,
  top: number,
  width: number,
  height: number,
  colour: Rgb,
  relief = 0.8,
): void {
  const { dice } = easel.materials;
  easel.inked(box(left, top, width, height), shade(colour, dice.between(0.8, 1.15)), relief);
  const grain = new Path2D();
  for (let streak = 0; streak < 4; streak++) {
    const [share, from, to] = [dice.between(0.12, 0.88), dice.between(0, 0.5), dice.between(0.5, 1)];
    grain.addPath(
      width > height
        ? segment(left + width * from, top + height * share, left + width * to, top + height * share)
        : segment(left + width * share, top + height * from, left + width * share, top + height * to),
    );
  }
  easel.trace(grain, 1.5, css(BLACK, 0.35));
}

export function paintGear(easel: Easel, { x, y, size }: Spot, colour: Rgb): void {
  const teeth = Math.round(size / 5) + 4;
  const start = easel.materials.dice.between(0, 1);
  const rim = Array.from({ length: teeth * 4 }, (_, step) =>
    around([x, y], step % 4 < 2 ? size : size - 11, start + step / teeth / 4),
  );
  easel.inked(polygon(rim), colour, 0.8);
  easel.fill(oval(x, y, size * 0.62), shade(colour, 0.14), 0.3);
  for (let spoke = 0; spoke < 6; spoke++)
    easel.line(segment(x, y, ...around([x, y], size * 0.66, start + spoke / 6)), size / 7, colour, 0.8);
  easel.inked(oval(x, y, size * 0.2), shade(IRON, 2), 1);
}

/** A water wheel about its hub. `size` is its radius. */
export function paintWheel(easel: Easel, { x, y, size }: Spot, wood: Rgb): void {
  const start = easel.materials.dice.between(0, 1);
  const spoke = (from: number, to: number, turn: number): Path2D =>
    segment(...around([x, y], size * from, start + turn), ...around([x, y], size * to, start + turn));
  easel.stain(oval(x, y, size), css(BLACK, 0.6));
  for (let paddle = 0; paddle < 28; paddle++)
    easel.rod(spoke(0.74, 1.09, paddle / 28), size / 24, shade(wood, 0.8), 0.6);
  for (let arm = 0; arm < 14; arm++) easel.rod(spoke(0, 0.8, arm / 14), size / 19, wood, 0.7);
  for (const ring of [0.42, 0.77, 0.97])
    easel.rod(oval(x, y, size * ring), size / 15, shade(wood, 1.2), 0.85);
  for (let bolt = 0; bolt < 28; bolt++)
    easel.fill(oval(...around([x, y], size * 0.97, start + bolt / 28), size / 70), IRON, 1);
  easel.inked(oval(x, y, size * 0.15), shade(IRON, 1.8), 1);
}

/** Water that falls from `from` to the level `to`, and the spray where it lands. */
export function paintFall(easel: Easel, { x, y, size }: Spot, to: number): void {
  const {
    air,
    materials: { dice },
  } = easel;
  air.strokeStyle = gradient(air, [0, y], [0, to], [css(FOAM, 0.3), css(FOAM, 0.13), css(FOAM, 0.24)]);
  for (let thread = 0; thread < size / 2.2; thread++) {
    const offset = dice.between(-0.5, 0.5) * size;
    air.lineWidth = dice.between(0.8, 5);
    air.stroke(
      new Path2D(
        `M${x + offset} ${y}Q${x + offset * 1.4} ${y + 30} ${x + offset * 1.5} ${to - dice.between(0, 40)}`,
      ),
    );
  }
  haze(air, { x, y: to - 6, reach: size * 1.6 + 20, flatten: 2.6, colour: FOAM, power: 0.55 });
}
