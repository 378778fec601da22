import type { Dice } from '../dice';
import { SCENE_WIDTH, type Spot } from '../geometry';
import { BLACK, css, mix, shade, type Rgb } from './colour';
import { takePen, type Pen } from './pens';
import { placed, type Point } from './shapes';

/** Work that yields wherever it can be paused or dropped. */
export type Painting<Result = void> = Generator<void, Result, void>;

export function withoutPause(painting: Painting): void {
  while (!painting.next().done);
}

export interface Light {
  readonly x: number;
  readonly y: number;
  readonly reach: number;
  readonly colour: Rgb;
  readonly power: number;
  /** Above 1, the pool is wider than it is tall, as it is on a floor. */
  readonly flatten?: number;
}

/** How one dungeon's builders worked. It holds through all of its rooms. */
export interface Craft {
  /** The height of a course of stones. */
  readonly course: number;
  readonly rounding: number;
  /** How pointed its arches are, from 0 to 1. */
  readonly point: number;
}

export interface Materials {
  readonly craft: Craft;
  readonly stone: Rgb;
  readonly flame: Rgb;
  readonly fog: Rgb;
  readonly dice: Dice;
  readonly outlines: ReadonlyMap<string, string>;
}

/** One piece of a sketch: an outline for `placed`, and its colour. With a width it is a line, and else it is inked and filled. */
export type Stroke = readonly [outline: string | Path2D, colour: Rgb, width?: number];

export function gradient(pen: Pen, from: Point, to: Point, stops: readonly string[]): CanvasGradient {
  const fade = pen.createLinearGradient(...from, ...to);
  stops.forEach((stop, index) => {
    fade.addColorStop(index / (stops.length - 1), stop);
  });
  return fade;
}

/** A soft patch of light or mist. */
export function haze(pen: Pen, { x, y, reach, colour, power, flatten = 1 }: Light): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(reach, reach / flatten);
  const fade = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  for (const step of [0, 0.25, 0.5, 0.75, 1]) fade.addColorStop(step, css(colour, power * (1 - step) ** 2));
  pen.fillStyle = fade;
  pen.fillRect(-1, -1, 2, 2);
  pen.restore();
}

function grey(relief: number): string {
  return css(shade([255, 255, 255], relief));
}

/** Paints every shape twice, as colour and as relief from 0 to 1, so that light can rake across it afterwards. */
export class Easel {
  /** What lies behind the lit surfaces and gives its own light. */
  readonly sky: Pen;
  readonly colours: Pen;
  readonly relief: Pen;
  /** What hangs in front of them: mist, beams and glow. */
  readonly air: Pen;
  readonly lights: Light[] = [];
  /** The light that is everywhere. */
  ambient: Rgb;

  constructor(
    readonly materials: Materials,
    readonly height: number,
    readonly scale: number,
  ) {
    this.ambient = shade(mix(materials.fog, [120, 140, 190], 0.5), 0.5);
    this.sky = takePen('sky', SCENE_WIDTH, height, scale);
    this.colours = takePen('colours', SCENE_WIDTH, height, scale);
    this.relief = takePen('relief', SCENE_WIDTH, height, scale);
    this.air = takePen('air', SCENE_WIDTH, height, scale);
  }

  fill(shape: Path2D, colour: Rgb, relief: number): void {
    this.stain(shape, css(colour));
    this.relief.fillStyle = grey(relief);
    this.relief.fill(shape);
  }

  /** Changes a surface's colour and leaves its relief. */
  stain(shape: Path2D, style: string | CanvasGradient): void {
    this.colours.fillStyle = style;
    this.colours.fill(shape);
  }

  line(shape: Path2D, width: number, colour: Rgb, relief: number): void {
    for (const pen of [this.colours, this.relief]) {
      pen.lineWidth = width;
      pen.strokeStyle = pen === this.relief ? grey(relief) : css(colour);
      pen.stroke(shape);
    }
  }

  /** A filled shape in an ink outline, as a figure's parts are. */
  inked(shape: Path2D, colour: Rgb, relief = 0.85): void {
    this.trace(shape, 4, css(shade(colour, 0.1)));
    this.fill(shape, colour, relief);
  }

  /** Draws a line on a surface and leaves its relief. */
  trace(shape: Path2D, width: number, style: string | CanvasGradient): void {
    this.colours.lineWidth = width;
    this.colours.strokeStyle = style;
    this.colours.stroke(shape);
  }

  /** A thick line in an ink outline. */
  rod(shape: Path2D, width: number, colour: Rgb, relief = 0.9): void {
    this.trace(shape, width + 4, css(shade(colour, 0.1)));
    this.line(shape, width, colour, relief);
  }

  sketch(spot: Spot, strokes: readonly Stroke[], tilt = 0): void {
    strokes.forEach(([outline, colour, width], layer) => {
      const shape = placed(outline, spot, tilt);
      const relief = Math.min(1, 0.72 + layer * 0.05);
      if (width === undefined) this.inked(shape, colour, relief);
      else if (width < 3) this.trace(shape, (width * spot.size) / 100, css(colour));
      else this.rod(shape, (width * spot.size) / 100, colour, relief);
    });
  }

  /** Darkens a surface by each of `depths` in turn, from one point to another. */
  darken(shape: Path2D, from: Point, to: Point, depths: readonly number[]): void {
    this.stain(
      shape,
      gradient(
        this.colours,
        from,
        to,
        depths.map((depth) => css(BLACK, depth)),
      ),
    );
  }

  /** Cuts through the surfaces, to show something that gives its own light. */
  pierce(shape: Path2D, paint: (sky: Pen) => void): void {
    this.colours.globalCompositeOperation = 'destination-out';
    this.stain(shape, css(BLACK));
    this.colours.globalCompositeOperation = 'source-over';
    this.sky.save();
    this.sky.clip(shape);
    paint(this.sky);
    this.sky.restore();
  }

  /** One dressed stone in its mortar, a little unlike every other. */
  block(shape: Path2D, brightness: number, relief: number): void {
    const { stone, dice } = this.materials;
    const [red, green, blue] = shade(stone, brightness * dice.between(0.8, 1.16));
    const warmth = dice.between(0.95, 1.05);
    this.fill(shape, [red * warmth, green, blue / warmth], relief + dice.between(-0.07, 0.07));
    this.line(shape, 2.6, shade(stone, 0.22), relief - 0.35);
  }

  within(shape: Path2D, paint: () => void): void {
    for (const pen of [this.colours, this.relief]) {
      pen.save();
      pen.clip(shape);
    }
    paint();
    this.colours.restore();
    this.relief.restore();
  }

  emblem(name: string, { x, y, size }: Spot, colour: Rgb, tilt = 0): void {
    const place = new DOMMatrix()
      .translate(x, y - size / 2)
      .rotate(tilt)
      .scale(size / 512)
      .translate(-256, -236);
    const shape = new Path2D();
    shape.addPath(new Path2D(this.materials.outlines.get(name)), place);
    this.line(shape, size / 14, shade(colour, 0.12), 0.45);
    this.fill(shape, colour, 0.85);
  }

  shadow({ x, y, size }: Spot): void {
    haze(this.colours, { x, y, reach: size, flatten: 4, colour: BLACK, power: 1 });
  }

  /** A flame lights what is near it, and the air around it. */
  glow(light: Light): void {
    this.lights.push(light);
    haze(this.air, { ...light, reach: light.reach * 0.36, power: light.power * 0.07 });
  }
}
