import type { Spot } from '../../geometry';
import { css, mix, shade, WHITE } from '../colour';
import { gradient, haze, type Easel } from '../easel';
import { around, box, oval, placed, segment, type Point } from '../shapes';

/** Guests who are seen only in the glass. */
const DANCERS = [
  'M0-100a6 7 0 1 0 1 0ZM-3-85L-12-80L-22-58L-18-56L-9-70L-6-58Q-30-40-32 0H32Q30-40 6-58L9-72L22-66L28-84L25-85L20-73L11-81L3-85Z',
  'M-7-98h14v-9h-14ZM0-98a6 7 0 1 0 1 0ZM-3-84L-14-79L-18-46H-14L-10-64L-13-28L-8-40L-7 0H-2L0-40L3 0H8L8-40L13-28L10-66L26-58L28-62L13-80L3-84Z',
];

/** A looking-glass that shows a ballroom full of candles. `size` is its height. */
export function paintGlass(easel: Easel, shape: Path2D, { x, y, size }: Spot, brightness: number): void {
  const { dice, fog, flame } = easel.materials;
  const silver = shade(mix(fog, [130, 175, 215], 0.7), brightness);
  easel.pierce(shape, (sky) => {
    sky.fillStyle = gradient(
      sky,
      [0, y - size],
      [0, y],
      [0.45, 1, 0.75, 0.3].map((share) => css(shade(silver, share))),
    );
    sky.fill(shape);
    for (let candle = 0; candle < 5; candle++)
      haze(sky, {
        x: x + size * dice.between(-0.25, 0.25),
        y: y - size * dice.between(0.55, 0.85),
        reach: dice.between(5, 13),
        colour: flame,
        power: 1,
      });
    if (dice.chance(brightness)) {
      sky.fillStyle = css(shade(silver, 0.2), 0.75);
      sky.fill(
        placed(dice.pick(DANCERS) ?? '', { x: x + dice.between(-16, 16), y: y - 6, size: size * 0.58 }),
      );
    }
    sky.fillStyle = css(WHITE, 0.17 * brightness);
    const glint = { x, y: y - size * dice.between(0.3, 0.7), size: 100 };
    for (const band of [box(-200, 0, 400, 30), box(-200, 40, 400, 8)]) sky.fill(placed(band, glint, -52));
    if (!dice.chance(0.3)) return;
    const blow: Point = [x + dice.between(-25, 25), y - size * dice.between(0.3, 0.7)];
    sky.strokeStyle = css(WHITE, 0.55 * brightness);
    for (let crack = 0; crack < 9; crack++)
      sky.stroke(segment(...blow, ...around(blow, dice.between(40, 130), crack / 9 + dice.between(0, 0.08))));
    sky.stroke(oval(...blow, 12, 15));
  });
}
