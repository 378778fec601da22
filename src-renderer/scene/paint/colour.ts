export type Rgb = readonly [number, number, number];

export const BLACK: Rgb = [0, 0, 0];
export const PAGE: Rgb = [11, 9, 8];
export const BONE: Rgb = [190, 176, 146];
export const IRON: Rgb = [46, 44, 48];
export const WOOD: Rgb = [92, 60, 36];
export const BLOOD: Rgb = [112, 20, 22];
export const GOLD: Rgb = [255, 200, 84];
export const MOONLIGHT: Rgb = [130, 170, 255];
export const DREAD_LIGHT: Rgb = [140, 96, 255];

export function fromHex(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const blend = (channel: 0 | 1 | 2): number => from[channel] + (to[channel] - from[channel]) * share;
  return [blend(0), blend(1), blend(2)];
}

export function shade(colour: Rgb, brightness: number): Rgb {
  return mix(BLACK, colour, brightness);
}

/** In whole numbers, since a room asks for thousands of colours and long fractions are slow to write and read. */
export function css(colour: Rgb, opacity = 1): string {
  return `rgb(${colour.map(Math.round).join(' ')} / ${opacity})`;
}

export const WHITE: Rgb = [240, 240, 235];
export const BRASS: Rgb = [196, 150, 66];
export const RUST: Rgb = [122, 72, 44];
export const MOSS: Rgb = [74, 104, 44];
export const SOIL: Rgb = [78, 58, 40];
export const FOAM: Rgb = [190, 236, 232];
