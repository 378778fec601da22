import type { Point } from '../../../../src-shared/commands/wilds';
import { type CurrentChunk, memoryOf } from './current-chunk';
import { KEEP_CACHE } from './land/sites';
import { nearestStronghold } from './land/world';
import type { WildsPlace } from './state';

export function isKeepLooted(place: WildsPlace, chunk: Point): boolean {
  return memoryOf(place, chunk).spent.includes(KEEP_CACHE);
}

/** The nearest stronghold whose keep has not been looted. A rumour is always true. */
export function rumouredChunk({ place, world }: CurrentChunk): Point | null {
  return nearestStronghold(world, place.chunk, (chunk) => !isKeepLooted(place, chunk));
}
