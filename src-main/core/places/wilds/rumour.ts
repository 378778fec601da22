import type { Aim, Point } from '../../../../src-shared/commands/wilds';
import { ANY_KEEP, chunkFor, isAimMet } from './aim';
import { type CurrentChunk, memoryOf } from './current-chunk';
import { KEEP_CACHE } from './land/sites';
import type { WildsPlace } from './state';

export function isKeepLooted(place: WildsPlace, chunk: Point): boolean {
  return memoryOf(place, chunk).spent.includes(KEEP_CACHE);
}

/** What the outing set out for, until that is done. After it, any keep. */
export function currentAim({ place, world }: CurrentChunk): Aim {
  return place.aim && !isAimMet(place.aim, place, world) ? place.aim : ANY_KEEP;
}

/** The nearest chunk that serves the outing's aim. A rumour is always true. */
export function rumouredChunk(current: CurrentChunk): Point | null {
  const { place, world } = current;
  return chunkFor(currentAim(current), place.chunk, world, place.memory);
}
