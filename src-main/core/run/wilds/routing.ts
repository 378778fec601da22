import type { ContentRegistry } from '../../content/registry';
import {
  type Fog,
  type Heading,
  HEADINGS,
  IMPASSABLE,
  isWalkable,
  moved,
  type Point,
  samePoint,
  searchRoutes,
  type Tile,
  tileAt,
  unpackFog,
} from '../../overworld';
import { type Denizen, denizensOf } from './denizens';
import { tileNow } from './keep';
import { isAtHand, type Locale } from './whereabouts';

const ROADS: readonly Tile[] = ['trail', 'bridge', 'street', 'openDoor'];
const COST = { road: 2, offRoad: 5, pastMonster: 90 };

export function fogOf({ chunk, memory }: Locale): Fog {
  return unpackFog(memory.seen, chunk);
}

export function denizensInView(locale: Locale, content: ContentRegistry): Denizen[] {
  const fog = fogOf(locale);
  return denizensOf(locale, content).filter(({ at, lurking }) => !lurking && fog.isSeen(at));
}

/** A locked door is no obstacle to whoever has its key. */
export function canEnter(locale: Locale, generated: Tile): boolean {
  const tile = tileNow(locale, generated);
  return isWalkable(tile) || (tile === 'lockedDoor' && locale.visit.hasKey);
}

export function leavesByGate({ place, chunk }: Locale, heading: Heading): boolean {
  return samePoint(place.at, chunk.gates[heading]);
}

export function openHeadings(locale: Locale): Heading[] {
  return HEADINGS.filter(
    (heading) =>
      leavesByGate(locale, heading) ||
      canEnter(locale, tileAt(locale.chunk, moved(locale.place.at, heading))),
  );
}

/**
 * The steps to a tile, or null where the hero knows no way. It goes by what has been seen, and by trails, which
 * can be followed into the fog. It keeps clear of the monsters in view where it can.
 */
export function planRoute(locale: Locale, destination: Point, content: ContentRegistry): Point[] | null {
  const fog = fogOf(locale);
  const shunned = denizensInView(locale, content).filter(({ at }) => !isAtHand(at, destination));
  const routeTo = searchRoutes(locale.chunk, locale.place.at, (tile, x, y) => {
    const isRoad = ROADS.includes(tile);
    if (!canEnter(locale, tile) || !(isRoad || fog.isSeen([x, y]))) return IMPASSABLE;
    if (shunned.some(({ at }) => isAtHand(at, [x, y]))) return COST.pastMonster;
    return isRoad ? COST.road : COST.offRoad;
  });
  return routeTo(destination)?.slice(1) ?? null;
}
