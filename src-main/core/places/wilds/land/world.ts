import type { Point } from '../../../../../src-shared/commands/wilds';
import type { ContentRegistry } from '../../../content';
import { type Chunk, findLandmark, generateChunk, type Landmark, rollsStronghold } from './chunk';
import { pointKey } from './geometry';
import { createLand, type Land } from './land';

/** One seed's Wilds. It remembers what it generated, which changes how fast it answers and never what. */
export interface World extends Land {
  readonly chunkAt: (at: Point) => Chunk;
  readonly landmarkOf: (at: Point) => Landmark;
}

const KEPT = { worlds: 4, chunks: 24, landmarks: 4096 };
const RUMOUR_RANGE = 12;

const worldsByContent = new WeakMap<ContentRegistry, Map<string, World>>();

export function openWorld(seed: string, wildsId: string, content: ContentRegistry): World {
  const worlds = worldsByContent.get(content) ?? new Map<string, World>();
  worldsByContent.set(content, worlds);
  return remembered(worlds, `${wildsId} ${seed}`, KEPT.worlds, () => {
    const land = createLand(seed, content.get('wilds', wildsId), content);
    const chunks = new Map<string, Chunk>();
    const landmarks = new Map<string, Landmark>();
    const chunkAt = (at: Point): Chunk =>
      remembered(chunks, pointKey(at), KEPT.chunks, () => generateChunk(land, at));
    const landmarkOf = (at: Point): Landmark =>
      remembered(landmarks, pointKey(at), KEPT.landmarks, () => findLandmark(land, at));
    return { ...land, chunkAt, landmarkOf };
  });
}

/** The nearest `wanted` chunk by Manhattan distance, or null where none is in range. None is nearer than `least`. */
export function nearestChunk(from: Point, least: number, wanted: (at: Point) => boolean): Point | null {
  for (let distance = least; distance <= least + RUMOUR_RANGE; distance++) {
    const found = ringAround(from, distance).find(wanted);
    if (found) return found;
  }
  return null;
}

export function nearestStronghold(
  world: World,
  from: Point,
  least: number,
  wanted: (at: Point) => boolean,
): Point | null {
  return nearestChunk(
    from,
    least,
    (at) => wanted(at) && rollsStronghold(world, at) && world.landmarkOf(at) === 'stronghold',
  );
}

function ringAround([x, y]: Point, distance: number): Point[] {
  const ring: Point[] = [];
  for (let east = -distance; east <= distance; east++) {
    const south = distance - Math.abs(east);
    ring.push([x + east, y - south]);
    if (south > 0) ring.push([x + east, y + south]);
  }
  return ring;
}

/** Keeps the `limit` values that were used last. */
function remembered<Value>(cache: Map<string, Value>, key: string, limit: number, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.delete(key);
  cache.set(key, value);
  const [oldest] = cache.keys();
  if (cache.size > limit && oldest !== undefined) cache.delete(oldest);
  return value;
}
