import type { Pose } from '../../src-shared/vocabulary';
import type { Box } from './pose';
import type { Pen } from './sprite';

/** How far past the figure a sign may reach. */
export const SIGN_REACH = 46;

/** A stroke that swells in the middle, bowed by `bow`. */
function sliver(
  path: Path2D,
  [x0, y0, x1, y1]: readonly [number, number, number, number],
  bow: number,
  width: number,
): void {
  const length = Math.hypot(x1 - x0, y1 - y0);
  const control = (reach: number): [number, number] => [
    (x0 + x1) / 2 - ((y1 - y0) / length) * reach * 2,
    (y0 + y1) / 2 + ((x1 - x0) / length) * reach * 2,
  ];
  path.moveTo(x0, y0);
  path.quadraticCurveTo(...control(bow + width / 2), x1, y1);
  path.quadraticCurveTo(...control(bow - width / 2), x0, y0);
}

interface Sign {
  readonly colour: string;
  readonly trace: (path: Path2D, figure: Box) => void;
}

const SIGNS: Partial<Record<Pose, Sign>> = {
  lunging: {
    colour: '#ffb09a',
    trace(path, { left, top, right }) {
      for (const [height, start, end] of [
        [1.04, 0.35, 0],
        [0.86, 0.68, 40],
        [0.62, 0.78, 30],
        [0.38, 0.85, 44],
      ] as const)
        sliver(path, [left + (right - left) * start, top * height, right + end, top * height], 0, 5);
    },
  },
  flurrying: {
    colour: '#ffc98a',
    trace(path, { left, top }) {
      for (const step of [0, 1, 2]) {
        const [x, y] = [left - 8 + step * 17, top * 0.55 + step * 12];
        sliver(path, [x + 26, y - 62, x - 4, y + 44], 20, 7);
      }
    },
  },
  rearing: {
    colour: '#ffe08a',
    trace(path, { left, top, right }) {
      for (const x of [left - 12, right + 12]) {
        for (const y of [0, 22, 44].map((drop) => top * 0.72 + drop)) {
          sliver(path, [x - 19, y + 16, x + 1, y - 6], 0, 6);
          sliver(path, [x - 1, y - 6, x + 19, y + 16], 0, 6);
        }
      }
    },
  },
  braced: {
    colour: '#b4d4f0',
    trace(path, { left, top }) {
      sliver(path, [left + 22, top - 14, left + 22, 0], 40, 12);
      sliver(path, [left - 8, top * 0.8, left - 8, top * 0.14], 26, 4);
    },
  },
  chanting: {
    colour: '#cdb4ff',
    trace(path, { left, top, right }) {
      const radius = Math.min(96, -top * 0.45 + 16);
      const [x, y] = [left + (right - left) * 0.45, top + radius - 26];
      for (let ray = 0; ray < 18; ray++) {
        const [cos, sin] = [Math.cos((ray * Math.PI) / 9), Math.sin((ray * Math.PI) / 9)];
        const [inner, outer] = ray % 2 === 0 ? [radius - 12, radius + 18] : [radius - 4, radius + 8];
        sliver(path, [x + cos * inner, y + sin * inner, x + cos * outer, y + sin * outer], 0, 5);
      }
    },
  },
};

/** A stance is evidence, so each has a mark of its own shape, which reads on any body and on a mere picture. */
export function drawStanceSign(pen: Pen, pose: Pose | null, figure: Box): void {
  const sign = pose && SIGNS[pose];
  if (!sign) return;
  const path = new Path2D();
  sign.trace(path, figure);
  pen.save();
  pen.globalCompositeOperation = 'destination-over';
  pen.globalAlpha = 0.8;
  pen.fillStyle = sign.colour;
  pen.fill(path);
  pen.strokeStyle = '#0d080b80';
  pen.lineWidth = 3;
  pen.stroke(path);
  pen.restore();
}
