import type { DrawnPart, DrawnShape } from '../../src-shared/views/drawing';
import { css, fromHex, mix, type Rgb } from '../scene/paint/colour';
import { grainAt } from '../scene/paint/grain';
import { type Box, boxAround, type Placement } from './pose';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A part, painted once. `box` is where the picture lies, from its joint. */
export interface Sprite {
  readonly picture: OffscreenCanvas;
  readonly box: Box;
}

const INK = '#0d080b';
const INK_WIDTH = 2.3;
const SHADE: Rgb = [16, 10, 30];
const RIM: Rgb = [255, 214, 150];
/** The light comes from above and before the figure. */
const LIGHT_ANGLE = -2.05;
const GLOW_REACH = 22;
const MOTTLE_SIDE = 256;

function newPen(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)));
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('There is no canvas to paint a figure on');
  return pen;
}

let mottle: OffscreenCanvas | undefined;

function paintMottle(): OffscreenCanvas {
  const pen = newPen(MOTTLE_SIDE, MOTTLE_SIDE);
  const image = pen.createImageData(MOTTLE_SIDE, MOTTLE_SIDE);
  for (let index = 0; index < MOTTLE_SIDE * MOTTLE_SIDE; index++) {
    const grain = grainAt(index % MOTTLE_SIDE, Math.floor(index / MOTTLE_SIDE));
    image.data.set(grain > 0 ? [14, 8, 20, grain * 84] : [255, 236, 200, grain * -20], index * 4);
  }
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}

/** The shape with a slight tremor, as of a hand, and moved by `[right, down]`. */
function trace({ outlines, finish }: DrawnShape, [right, down]: readonly [number, number] = [0, 0]): Path2D {
  const path = new Path2D();
  for (const outline of outlines) {
    for (let index = 0; index < outline.length; index += 2) {
      const [x = 0, y = 0] = [outline[index], outline[index + 1]];
      const [atX, atY] = [Math.round(x * 2), Math.round(y * 2)];
      const to = [x + right + grainAt(atX, atY) * 0.8, y + down + grainAt(atY + 90, atX) * 0.8] as const;
      if (index === 0) path.moveTo(...to);
      else path.lineTo(...to);
    }
    if (finish !== 'line') path.closePath();
  }
  return path;
}

/** About how thick the shape is: twice its area over its perimeter. */
function girthOf({ outlines }: DrawnShape): number {
  let [area, perimeter] = [0, 0];
  for (const outline of outlines) {
    for (let index = 0; index < outline.length; index += 2) {
      const [x = 0, y = 0, lastX = 0, lastY = 0] = [0, 1, -2, -1].map((step) => outline.at(index + step));
      area += lastX * y - x * lastY;
      perimeter += Math.hypot(x - lastX, y - lastY);
    }
  }
  return Math.abs(area) / (perimeter || 1);
}

function fill(pen: Pen, path: Path2D, colour: Rgb): void {
  pen.fillStyle = css(colour);
  pen.fill(path);
}

/** Ink, then a rim toward the light and two steps of shade away from it: each the shape, less itself moved. */
function paintSolid(pen: Pen, shape: DrawnShape, colour: Rgb, light: number, seam: number): void {
  const path = trace(shape);
  const toward = (reach: number): Path2D => trace(shape, [Math.cos(light) * reach, Math.sin(light) * reach]);
  const girth = girthOf(shape);
  const depth = Math.min(13, girth * 0.36);

  pen.save();
  if (seam > 0) {
    const beyondSeam = new Path2D('M-9999 -9999H9999V9999H-9999Z');
    beyondSeam.arc(0, 0, seam + INK_WIDTH + 1, 0, Math.PI * 2);
    pen.clip(beyondSeam, 'evenodd');
  }
  pen.strokeStyle = INK;
  pen.lineWidth = 2 * Math.min(INK_WIDTH, 0.9 + girth * 0.16);
  pen.stroke(path);
  pen.restore();

  pen.save();
  fill(pen, path, mix(colour, RIM, 0.5));
  pen.clip(path);
  pen.save();
  pen.clip(toward(-Math.min(2, girth * 0.16)));
  fill(pen, path, mix(colour, SHADE, 0.56));
  pen.clip(toward(depth));
  fill(pen, path, mix(colour, SHADE, 0.2));
  fill(pen, toward(depth * 1.9), colour);
  pen.restore();
  if (seam > 0) {
    const fade = pen.createRadialGradient(0, 0, seam * 0.9, 0, 0, seam * 1.7);
    fade.addColorStop(0, css(mix(colour, SHADE, 0.12)));
    fade.addColorStop(1, css(mix(colour, SHADE, 0.12), 0));
    pen.fillStyle = fade;
    pen.fill(path);
  }
  pen.restore();
  if (seam === 0) return;
  // A clip leaves a fringe of the rim's colour, which would ring the joint.
  const joint = new Path2D();
  joint.arc(0, 0, seam + 0.9, 0, Math.PI * 2);
  fill(pen, joint, mix(colour, SHADE, 0.12));
}

function paintGlow(pen: Pen, shape: DrawnShape, scale: number): void {
  const [path, colour] = [trace(shape), fromHex(shape.colour)];
  pen.save();
  pen.shadowColor = css(colour);
  for (const reach of [GLOW_REACH * 0.8, GLOW_REACH * 0.3]) {
    pen.shadowBlur = reach * scale;
    fill(pen, path, mix(colour, [255, 255, 255], 0.4));
  }
  pen.restore();
}

export function spriteBox(part: DrawnPart): Box {
  const { left, top, right, bottom } = boxAround([{ part, x: 0, y: 0, angle: 0 }]);
  const margin = part.shapes.some(({ finish }) => finish === 'glow') ? GLOW_REACH : INK_WIDTH + 2;
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** A sprite that is still blank, and a pen for it whose origin is the joint. */
function prepare(part: DrawnPart, scale: number): { readonly pen: Pen; readonly sprite: Sprite } {
  const { left, top, right, bottom } = spriteBox(part);
  const pen = newPen((right - left) * scale, (bottom - top) * scale);
  const { width, height } = pen.canvas;
  pen.scale(scale, scale);
  pen.translate(-left, -top);
  pen.lineJoin = pen.lineCap = 'round';
  const box = { left, top, right: left + width / scale, bottom: top + height / scale };
  return { pen, sprite: { picture: pen.canvas, box } };
}

/** A pack's picture, given the ink that figures have. */
export function inkPicture(picture: HTMLImageElement, part: DrawnPart, scale: number): Sprite {
  const { pen, sprite } = prepare(part, scale);
  const { left, top, right, bottom } = boxAround([{ part, x: 0, y: 0, angle: 0 }]);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, left, top, right - left, bottom - top);
  pen.resetTransform();
  pen.globalCompositeOperation = 'destination-over';
  pen.shadowColor = INK;
  pen.shadowBlur = INK_WIDTH * scale;
  for (let coat = 0; coat < 3; coat++) pen.drawImage(sprite.picture, 0, 0);
  return sprite;
}

/** The part is lit as it lies at rest. */
export function paintSprite({ part, angle }: Placement, scale: number): Sprite {
  const { pen, sprite } = prepare(part, scale);
  const grain = pen.createPattern((mottle ??= paintMottle()), 'repeat');

  let solid: Path2D | undefined;
  part.shapes.forEach((shape, index) => {
    const colour = mix(fromHex(shape.colour), SHADE, part.layer < 0 ? 0.34 : 0);
    const path = trace(shape);
    pen.save();
    if (shape.finish === 'glow') paintGlow(pen, shape, scale);
    else if (shape.finish === 'line') {
      pen.strokeStyle = css(colour, 0.85);
      pen.lineWidth = 1.7;
      pen.stroke(path);
    } else {
      if (shape.finish === 'solid') {
        paintSolid(pen, shape, colour, LIGHT_ANGLE - angle, index === 0 ? part.seam : 0);
        solid = path;
      } else {
        if (solid) pen.clip(solid);
        fill(pen, path, colour);
      }
      pen.scale(0.5, 0.5);
      const doubled = new Path2D();
      doubled.addPath(path, { a: 2, b: 0, c: 0, d: 2, e: 0, f: 0 });
      pen.fillStyle = grain ?? 'transparent';
      pen.fill(doubled);
    }
    pen.restore();
  });
  return sprite;
}
