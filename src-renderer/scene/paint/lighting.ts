import { BEVEL_GAIN, bevelled } from './bevel';
import type { Rgb } from './colour';
import type { Easel, Light, Painting } from './easel';
import { grainAt } from './grain';

const RELIEF_GAIN = 1 / 62 / BEVEL_GAIN;
const GRAIN_GAIN = 0.42;
const EDGE_WANDER = 2.2;
/** A light's strength and direction change slowly, so they are worked out once for this many pixels. */
const RUN = 4;

const BRIGHTEST = 440;
/** What each exposure is shown as: highlights roll off instead of clipping. */
const ROLL_OFF = Uint8ClampedArray.from(
  { length: BRIGHTEST + 1 },
  (_, level) => ((level + 0.5) * 520) / (level + 440),
);

/** Adds one light to a row of pixels, by its distance and by how squarely each pixel faces it. */
function addLight(light: Light, y: number, scale: number, slopes: Float32Array, row: Float32Array): void {
  const { reach, flatten = 1 } = light;
  const down = ((light.y - y / scale) * flatten) / reach;
  if (Math.abs(down) >= 1) return;
  const [red, green, blue] = light.colour;
  const span = Math.sqrt(1 - down * down) * reach;
  const last = Math.min(slopes.length / 2, (light.x + span) * scale);
  for (let first = Math.max(0, Math.ceil((light.x - span) * scale)); first < last; first += RUN) {
    const across = (light.x - first / scale) / reach;
    const distance = across * across + down * down;
    const strength = ((1 - distance) * light.power) / (255 + distance * 1500);
    const nearness = 1 / Math.sqrt(distance + 0.06);
    const end = Math.min(last, first + RUN);
    for (let x = first; x < end; x++) {
      const facing = (0.24 - across * (slopes[x * 2] ?? 0) - down * (slopes[x * 2 + 1] ?? 0)) * nearness;
      const amount = (facing > 0.04 ? facing : 0.04) * strength;
      row[x * 3] = (row[x * 3] ?? 0) + red * amount;
      row[x * 3 + 1] = (row[x * 3 + 1] ?? 0) + green * amount;
      row[x * 3 + 2] = (row[x * 3 + 2] ?? 0) + blue * amount;
    }
  }
}

/** Roughens the painted surfaces and lights them, a row of pixels at a time. */
export function* lightSurfaces(easel: Easel, ambient: Rgb): Painting<ImageData> {
  const { scale, lights } = easel;
  const { width, height } = easel.colours.canvas;
  const colours = easel.colours.getImageData(0, 0, width, height).data;
  yield;
  const relief = yield* bevelled(
    easel.relief.getImageData(0, 0, width, height),
    Math.max(1, Math.round(scale)),
  );
  yield;
  const lit = new ImageData(width, height);
  const pixels = lit.data;
  const sources = new Int32Array(width);
  const slopes = new Float32Array(width * 2);
  const row = new Float32Array(width * 3);
  const wander = EDGE_WANDER * scale;
  const stride = width * 4;

  function surveyRow(y: number): void {
    for (let x = 0; x < width; x++) {
      const here = grainAt(x, y);
      const fromX = Math.min(width - 2, Math.max(1, (x + here * wander + 0.5) | 0));
      const fromY = Math.min(height - 2, Math.max(1, (y + grainAt(x + 90, y + 140) * wander + 0.5) | 0));
      const source = fromY * width + fromX;
      const slopeX = ((relief[source + 1] ?? 0) - (relief[source - 1] ?? 0)) * RELIEF_GAIN * scale;
      const slopeY = ((relief[source + width] ?? 0) - (relief[source - width] ?? 0)) * RELIEF_GAIN * scale;
      sources[x] = source * 4;
      slopes[x * 2] = slopeX + (grainAt(x + 1, y) - here) * GRAIN_GAIN;
      slopes[x * 2 + 1] = slopeY + (grainAt(x, y + 1) - here) * GRAIN_GAIN;
      const fromAbove = (1 + (slopes[x * 2 + 1] ?? 0) * 0.7) / 255;
      row[x * 3] = ambient[0] * fromAbove;
      row[x * 3 + 1] = ambient[1] * fromAbove;
      row[x * 3 + 2] = ambient[2] * fromAbove;
    }
  }

  function exposeRow(y: number): void {
    for (let x = 0; x < width; x++) {
      const source = sources[x] ?? 0;
      if (colours[source + 3] === 0) continue;
      const target = y * stride + x * 4;
      const mottle = 1 + grainAt(x >> 2, y >> 2) * 0.16 + grainAt(x + 40, y + 70) * 0.1;
      for (let channel = 0; channel < 3; channel++) {
        const exposure = (colours[source + channel] ?? 0) * (row[x * 3 + channel] ?? 0) * mottle;
        pixels[target + channel] = ROLL_OFF[Math.max(0, Math.min(BRIGHTEST, exposure | 0))] ?? 0;
      }
      pixels[target + 3] = colours[source + 3] ?? 0;
    }
  }

  for (let y = 0; y < height; y++) {
    yield;
    surveyRow(y);
    for (const light of lights) addLight(light, y, scale, slopes, row);
    exposeRow(y);
  }
  return lit;
}

/** Pulls the red and the blue of the picture apart, as sight does under great Dread. */
export function splitColours({ data }: ImageData, pixels: number): void {
  const shift = pixels * 4;
  if (shift === 0) return;
  for (let red = 0, blue = data.length - 2; blue >= shift; red += 4, blue -= 4) {
    data[red] = data[red + shift] ?? 0;
    data[blue] = data[blue - shift] ?? 0;
  }
}
