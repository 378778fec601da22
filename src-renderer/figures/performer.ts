import { type Pose, POSES } from '../../src-shared/vocabulary';
import { css, fromHex, shade } from '../scene/paint/colour';
import type { Liveliness } from '../state/liveliness';
import { blend, type Box, boxOf, extentOf, type Posture, postureOf } from './pose';
import { drawPuppet, paintPuppet, type Puppet } from './puppet';
import type { Likeness } from './likeness';
import { drawStanceSign, SIGN_REACH } from './stance-signs';

/** A shadow is this share of its figure's height. */
const SHADOW_DEPTH = 0.2;
/** Pixels to a unit. So few give it a soft edge for nothing. */
const SHADOW_SHARPNESS = 0.4;
const EASING_MS = 45;
const SETTLED_MS = 320;
const BREATH_MS = 3400;

export interface Direction {
  readonly pose: Pose | null;
  /** Whether its stance is marked by a sign. */
  readonly isSigned: boolean;
  /** The colour of the room's light. */
  readonly light: string;
  readonly manner: Liveliness;
}

export interface Canvases {
  readonly body: HTMLCanvasElement;
  readonly shadow: HTMLCanvasElement;
}

/** The part of the plane that a figure's canvas covers. */
export function frameOf({ drawing }: Likeness): Box {
  const { left, top, right, bottom } = extentOf(drawing, [null, ...POSES]);
  return { left: left - SIGN_REACH, top: top - SIGN_REACH, right: right + SIGN_REACH, bottom: bottom + 8 };
}

/** Moves one figure on its canvases. It never holds anything up: a new direction cuts across the last. */
export class Performer {
  readonly #puppet: Puppet;
  readonly #frame: Box;
  readonly #phase = Math.random() * Math.PI * 2;
  #direction: Direction | undefined;
  /** What it does for a moment, in place of its pose. */
  #deed: Pose | undefined;
  #posture: Posture | undefined;
  #signed: Box | undefined;
  #changedAt = 0;
  #drawnAt = 0;
  #request = 0;
  #timers: number[] = [];

  /** `scale` is in pixels to a unit. */
  constructor(
    private readonly canvases: Canvases,
    likeness: Likeness,
    private readonly scale: number,
  ) {
    // A part blurs as it is turned, unless it is painted finer than it is shown.
    this.#puppet = paintPuppet(likeness, Math.max(scale, Math.min(1.5, scale * 1.5)));
    this.#frame = frameOf(likeness);
    const { left, top, right, bottom } = this.#frame;
    canvases.body.width = Math.ceil((right - left) * scale);
    canvases.body.height = Math.ceil((bottom - top) * scale);
    canvases.shadow.width = Math.ceil((right - left) * SHADOW_SHARPNESS);
    canvases.shadow.height = Math.ceil(-top * SHADOW_DEPTH * SHADOW_SHARPNESS) + 8;
  }

  direct(direction: Direction): void {
    this.#direction = direction;
    this.#change();
  }

  perform(deed: Pose, delay: number, duration: number): void {
    const later = (wait: number, next: Pose | undefined): number =>
      window.setTimeout(() => {
        // A later deed may have cut across this one.
        if (next === undefined && this.#deed !== deed) return;
        this.#deed = next;
        this.#change();
      }, wait);
    this.#timers.push(later(delay, deed), later(delay + duration, undefined));
  }

  /** Drops what is left of the last turn's deeds. */
  interrupt(): void {
    this.#timers.splice(0).forEach(clearTimeout);
    if (this.#deed === undefined) return;
    this.#deed = undefined;
    this.#change();
  }

  stop(): void {
    this.#timers.splice(0).forEach(clearTimeout);
    cancelAnimationFrame(this.#request);
  }

  #change(): void {
    this.#changedAt = performance.now();
    this.#signed = undefined;
    cancelAnimationFrame(this.#request);
    if (this.#posture) this.#request = requestAnimationFrame(() => this.#draw());
    else this.#draw();
  }

  #draw(): void {
    if (!this.#direction) return;
    const { pose, manner, light, isSigned } = this.#direction;
    const { drawing } = this.#puppet;
    const now = performance.now();
    const goal = postureOf(drawing, this.#deed ?? pose);
    const isEasing = manner === 'alive' && now - this.#changedAt < SETTLED_MS;
    const share = 1 - Math.exp((this.#drawnAt - now) / EASING_MS);
    this.#posture = isEasing && this.#posture ? blend(this.#posture, goal, share) : goal;
    this.#drawnAt = now;

    const pen = this.canvases.body.getContext('2d');
    if (!pen) return;
    const { left, top, right, bottom } = this.#frame;
    pen.reset();
    pen.setTransform(this.scale, 0, 0, this.scale, -left * this.scale, -top * this.scale);
    const breath = manner === 'alive' ? this.#phase + (now / BREATH_MS) * Math.PI * 2 : undefined;
    drawPuppet(pen, this.#puppet, this.#posture, breath);
    this.#castShadow();

    const wash = pen.createLinearGradient(0, top * 0.75, 0, 0);
    const gloom = shade(fromHex(light), 0.1);
    wash.addColorStop(0, css(gloom, 0));
    wash.addColorStop(1, css(gloom, 0.26));
    pen.globalCompositeOperation = 'source-atop';
    pen.fillStyle = wash;
    pen.fillRect(left, top, right - left, bottom - top);
    if (isSigned && !this.#deed) drawStanceSign(pen, pose, (this.#signed ??= boxOf(drawing, goal)));
    if (manner === 'alive') this.#request = requestAnimationFrame(() => this.#draw());
  }

  /** The figure, flattened toward the viewer, and a pool beneath it that no thin or flying thing can lack. */
  #castShadow(): void {
    const { body, shadow } = this.canvases;
    const pen = shadow.getContext('2d');
    if (!pen) return;
    const { left, top, right, bottom } = this.#frame;
    pen.reset();
    pen.setTransform(SHADOW_SHARPNESS, 0, 0, SHADOW_SHARPNESS, -left * SHADOW_SHARPNESS, 6);
    pen.ellipse(0, 4, Math.min(110, (right - left) * 0.2), 14, 0, 0, Math.PI * 2);
    pen.fill();
    pen.scale(1, -SHADOW_DEPTH);
    pen.drawImage(body, left, top, right - left, bottom - top);
    pen.resetTransform();
    pen.globalCompositeOperation = 'source-in';
    pen.fillRect(0, 0, shadow.width, shadow.height);
  }
}
