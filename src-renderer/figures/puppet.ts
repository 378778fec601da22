import type { Drawing } from '../../src-shared/views/drawing';
import type { Likeness } from './likeness';
import { type Placement, placeParts, postureOf, type Posture } from './pose';
import { inkPicture, paintSprite, type Pen, type Sprite, spriteBox } from './sprite';

/** A figure with each of its parts painted, ready to be moved. */
export interface Puppet {
  readonly drawing: Drawing;
  readonly sprites: ReadonlyMap<string, Sprite>;
}

/** Of all of a figure's parts together. One that would take more is painted less sharply. */
const MOST_PIXELS = 2_000_000;

/** Two foes of a kind share their paint. */
const painted = new WeakMap<Drawing, { readonly scale: number; readonly puppet: Puppet }>();

/** `scale` is in pixels to a unit. */
export function paintPuppet({ drawing, picture }: Likeness, scale: number): Puppet {
  const kept = painted.get(drawing);
  if (kept?.scale === scale) return kept.puppet;

  const seen = placeParts(drawing, postureOf(drawing, null)).filter(({ part }) => part.shapes.length > 0);
  const area = seen
    .map(({ part }) => spriteBox(part))
    .reduce((sum, { left, top, right, bottom }) => sum + (right - left) * (bottom - top), 0);
  const sharpness = Math.min(scale, Math.sqrt(MOST_PIXELS / area));
  const paint = (placement: Placement): Sprite =>
    picture ? inkPicture(picture, placement.part, sharpness) : paintSprite(placement, sharpness);
  const puppet = { drawing, sprites: new Map(seen.map((each) => [each.part.id, paint(each)])) };
  painted.set(drawing, { scale, puppet });
  return puppet;
}

/** The pen's origin is the floor under the figure. */
export function drawPuppet(pen: Pen, { drawing, sprites }: Puppet, posture: Posture, breath?: number): void {
  pen.save();
  pen.scale(1, posture.stretch);
  for (const { part, x, y, angle } of placeParts(drawing, posture, breath)) {
    const sprite = sprites.get(part.id);
    if (!sprite) continue;
    const { left, top, right, bottom } = sprite.box;
    pen.save();
    pen.translate(x, y);
    pen.rotate(angle);
    pen.drawImage(sprite.picture, left, top, right - left, bottom - top);
    pen.restore();
  }
  pen.restore();
}
