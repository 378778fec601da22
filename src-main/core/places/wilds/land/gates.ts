import type { Heading, Point } from '../../../../../src-shared/commands/wilds';
import { moved, pointKey } from './geometry';
import type { Land } from './land';

export type Gates = Readonly<Record<Heading, Point>>;

/** A gate stands in the middle part of its border, away from the corners. */
const CORNER_SHARE = 0.2;

/** A border is named by the chunk east or south of it, so the chunks on both sides draw the same gate. */
export function placeGates(land: Land, chunk: Point): Gates {
  const { chunkWidth: width, chunkHeight: height } = land.wilds;
  const along = (border: 'north' | 'west', owner: Point, length: number): number => {
    const margin = Math.floor(length * CORNER_SHARE);
    return land.rng.stream(`gate/${border}/${pointKey(owner)}`).int(margin, length - 1 - margin);
  };
  return {
    north: [along('north', chunk, width), 0],
    east: [width - 1, along('west', moved(chunk, 'east'), height)],
    south: [along('north', moved(chunk, 'south'), width), height - 1],
    west: [0, along('west', chunk, height)],
  };
}
