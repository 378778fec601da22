import type { Architecture } from '../../../../src-shared/views/scene';
import { FLOOR_LINE, type Spot } from '../../geometry';
import { WICKS } from '../../room-layout';
import { BLOOD, BRASS, css, IRON, mix, shade, WHITE } from '../colour';
import { paintBeam, paintTorch } from '../dressing';
import { haze, type Easel } from '../easel';
import { box, oval, paired, placed } from '../shapes';
import { tendril } from './motifs';

type LampPainter = (easel: Easel, spot: Spot) => void;

function shine(easel: Easel, x: number, y: number, power: number): void {
  const { flame } = easel.materials;
  easel.glow({ x, y, reach: 540, colour: flame, power });
  easel.lights.push({ x, y: FLOOR_LINE + 55, reach: 430, flatten: 3.2, colour: flame, power: 0.85 });
}

const candles: LampPainter = (easel, { x, y }) => {
  easel.sketch({ x, y, size: 100 }, [
    ['M0 26Q14 50 0 84Q-14 50 0 26Z', BRASS],
    [paired('M0 56Q34 62 30 22M0 50V8M22 22H38M0 8H8'), BRASS, 4],
  ]);
  for (const wick of WICKS.candles) easel.inked(box(x + wick.x - 3.5, y + wick.y, 7, 28), WHITE, 1);
  shine(easel, x, y - 20, 1.45);
};

const lanterns: LampPainter = (easel, { x, y }) => {
  const { flame } = easel.materials;
  const spot = { x, y, size: 100 };
  easel.sketch(spot, [
    ['M0-92V-52', IRON, 4],
    ['M-23-38L-6-56H6L23-38ZM-17 4H17L12 13H-12Z', IRON],
  ]);
  easel.pierce(placed('M-20-38H20L15 4H-15Z', spot), (sky) => {
    sky.fillStyle = css(shade(flame, 0.62));
    sky.fill(oval(x, y, 60));
  });
  easel.sketch(spot, [['M-20-38L-15 4M20-38L15 4', IRON, 3]]);
  shine(easel, x, y - 16, 1.9);
};

const bowls: LampPainter = (easel, { x, y }) => {
  easel.shadow({ x, y: FLOOR_LINE + 30, size: 70 });
  easel.sketch({ x, y: y + 60, size: 100 }, [
    [paired('M14 20Q6 110 34 180M0 20V172M0 96H14'), IRON, 5],
    ['M-42 0H42Q34 30 0 30T-42 0Z', shade(BRASS, 0.55)],
    ['M-44 0H44', shade(BRASS, 0.8), 5],
  ]);
  shine(easel, x, y + 20, 2);
};

const orbs: LampPainter = (easel, { x, y }) => {
  const { dice, flame } = easel.materials;
  easel.inked(tendril(dice, [x, y - 20], 0.75, 150, 14), shade(BLOOD, 1.3));
  easel.inked(oval(x, y - 10, 21, 25), BLOOD);
  easel.pierce(oval(x, y - 7, 17, 20), (sky) => {
    sky.fillStyle = css(flame);
    sky.fill(oval(x, y, 40));
  });
  haze(easel.air, { x, y: y - 7, reach: 80, colour: flame, power: 0.55 });
  shine(easel, x, y - 10, 1.4);
};

const daylight: LampPainter = (easel, { x }) => {
  const { flame } = easel.materials;
  easel.ambient = mix(easel.ambient, flame, 0.36);
  paintBeam(easel, { x: x - 260, y: 0, size: 90 }, { x: x + 30, y: FLOOR_LINE + 200, size: 300 }, flame);
  easel.lights.push({ x, y: FLOOR_LINE + 60, reach: 380, flatten: 3.2, colour: flame, power: 0.9 });
};

export const LAMP_PAINTERS: Record<Architecture['lamps'], LampPainter> = {
  torches: (easel, spot) => paintTorch(easel, spot, FLOOR_LINE),
  candles,
  lanterns,
  bowls,
  orbs,
  daylight,
};
