import { KEEP_CACHE, nearestStronghold, type Point } from '../../overworld';
import { type Locale, memoryOf } from './whereabouts';
import type { WildsPlace } from './state';

export function isKeepLooted(place: WildsPlace, chunk: Point): boolean {
  return memoryOf(place, chunk).spent.includes(KEEP_CACHE);
}

/** The nearest stronghold whose keep has not been looted. A rumour is always true. */
export function rumouredChunk({ place, world }: Locale): Point | null {
  return nearestStronghold(world, place.chunk, (chunk) => !isKeepLooted(place, chunk));
}
