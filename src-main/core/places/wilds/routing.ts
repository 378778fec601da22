import type { Heading, Point } from '../../../../src-shared/commands/wilds';
import type { ContentRegistry } from '../../content';
import { type CurrentChunk, isAtHand } from './current-chunk';
import { type Denizen, denizensOf } from './denizens';
import { tileNow } from './keep';
import { type Fog, unpackFog } from './land/fog';
import { samePoint } from './land/geometry';
import { IMPASSABLE, type RouteTo, searchRoutes } from './land/routes';
import { isWalkable, type Tile } from './land/tiles';
import type { WildsPlace } from './state';

const ROADS: readonly Tile[] = ['trail', 'bridge', 'street', 'openDoor'];
const COST = { road: 2, offRoad: 5, pastMonster: 90 };

export function fogOf({ chunk, memory }: CurrentChunk): Fog {
  return unpackFog(memory.seen, chunk);
}

export function denizensInView(current: CurrentChunk, content: ContentRegistry): Denizen[] {
  const fog = fogOf(current);
  return denizensOf(current, content).filter(({ at, lurking }) => !lurking && fog.isSeen(at));
}

/** A locked door is no obstacle to whoever has its key. */
export function canEnter(current: CurrentChunk, generated: Tile): boolean {
  const tile = tileNow(current, generated);
  return isWalkable(tile) || (tile === 'lockedDoor' && current.visit.hasKey);
}

export function leavesByGate({ place, chunk }: CurrentChunk, heading: Heading): boolean {
  return samePoint(place.at, chunk.gates[heading]);
}

interface KnownRoutes {
  readonly denizens: readonly Denizen[];
  /** By the ids of the monsters that a search keeps clear of. */
  readonly searches: Map<string, RouteTo>;
}

// A view asks the way to many tiles, and nearly all of them share one search.
const knownRoutes = new WeakMap<WildsPlace, KnownRoutes>();

function search(current: CurrentChunk, shunned: readonly Denizen[]): RouteTo {
  const fog = fogOf(current);
  return searchRoutes(current.chunk, current.place.at, (tile, x, y) => {
    const isRoad = ROADS.includes(tile);
    if (!canEnter(current, tile) || !(isRoad || fog.isSeen([x, y]))) return IMPASSABLE;
    if (shunned.some(({ at }) => isAtHand(at, [x, y]))) return COST.pastMonster;
    return isRoad ? COST.road : COST.offRoad;
  });
}

/**
 * The steps to a tile, or null where the hero knows no way. It goes by what has been seen, and by trails, which
 * can be followed into the fog. It keeps clear of the monsters in view where it can.
 */
export function planRoute(
  current: CurrentChunk,
  destination: Point,
  content: ContentRegistry,
): Point[] | null {
  const known = knownRoutes.get(current.place) ?? {
    denizens: denizensInView(current, content),
    searches: new Map<string, RouteTo>(),
  };
  knownRoutes.set(current.place, known);
  const shunned = known.denizens.filter(({ at }) => !isAtHand(at, destination));
  const key = shunned.map(({ id }) => id).join();
  const routeTo = known.searches.get(key) ?? search(current, shunned);
  known.searches.set(key, routeTo);
  return routeTo(destination)?.slice(1) ?? null;
}
