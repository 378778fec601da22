import type { Point } from '../../../../../src-shared/commands/wilds';
import type { WildsTemplate } from '../../../content';
import type { SeededRNG } from '../../../foundation';
import { centreOf, contains, grown, moved, OPPOSITE, pointsIn, sideOf, within } from './geometry';
import type { Stronghold } from './stronghold';
import { isEnclosed } from './stronghold/plan';
import { tileAt, type TileGrid } from './tiles';

/** A tile with something on it. Its id is unique in the chunk, and saves name it. */
export type Site = { readonly id: string; readonly at: Point } & (
  | { readonly kind: 'waystone' | 'key' | 'gold' | 'food' | 'shelter' | 'event' }
  | { readonly kind: 'cache'; readonly grade: 'keep' | 'minor' }
  | { readonly kind: 'monster'; readonly rank: 'basic' | 'elite'; readonly lurking: boolean }
);

export type Wayside = 'shelter' | 'event' | 'lair';

export const KEEP_CACHE = 'keep-cache';

/** No monster stands this near another, or a place that should be safe to stand on. */
const MONSTER_SPACING = 5;

export function waysideSite(wayside: Wayside, at: Point): Site {
  if (wayside === 'lair') return { id: wayside, at, kind: 'monster', rank: 'elite', lurking: false };
  return { id: wayside, at, kind: wayside };
}

/** The caches, key, gold and food of a stronghold. The keep's cache comes first. */
export function furnishStronghold(stronghold: Stronghold, wilds: WildsTemplate, rng: SeededRNG): Site[] {
  const sites: Site[] = [{ id: KEEP_CACHE, at: keepCacheSpot(stronghold), kind: 'cache', grade: 'keep' }];
  const centres = rng.shuffled(stronghold.outbuildings).map(({ bounds }) => centreOf(bounds));
  const [keyRoom, storeroom, larder] = centres;
  if (!keyRoom || !storeroom || !larder) throw new Error('A stronghold has fewer than three outbuildings');

  if (rng.chance(wilds.secondCacheChance)) {
    sites.push({ id: 'second-cache', at: moved(storeroom, 'west'), kind: 'cache', grade: 'minor' });
  }
  if (stronghold.locked) sites.push({ id: 'key', at: keyRoom, kind: 'key' });
  sites.push({ id: 'gold', at: storeroom, kind: 'gold' });
  if (wilds.foodPool.length > 0) sites.push({ id: 'food', at: larder, kind: 'food' });
  return sites;
}

/** The keep's guard stands before its cache, and others roam the yard. */
export function garrisonStronghold(
  grid: TileGrid,
  stronghold: Stronghold,
  { danger, wilds }: { danger: number; wilds: WildsTemplate },
  rng: SeededRNG,
): Site[] {
  const { footprint, keep, outbuildings, breach } = stronghold;
  const rank = rng.chance(danger * wilds.keepEliteChancePerDepth) ? 'elite' : 'basic';
  const post = moved(keepCacheSpot(stronghold), keep.facing);
  const streets = pointsIn(footprint).filter(
    (point) =>
      isEnclosed(footprint, point) &&
      tileAt(grid, point) === 'street' &&
      !contains(grown(keep.bounds, 1), point),
  );
  const safe = [breach, moved(keep.door, keep.facing), ...outbuildings.map(({ bounds }) => centreOf(bounds))];
  const roamers = spreadOut(streets, rng.roll(wilds.strongholdMonsters), safe, rng);
  return [
    { id: 'guard', at: post, kind: 'monster', rank, lurking: false },
    ...roamers.map((at, index): Site => ({
      id: `roamer-${index}`,
      at,
      kind: 'monster',
      rank: 'basic',
      lurking: false,
    })),
  ];
}

export function hauntTrails(
  trail: readonly Point[],
  safe: readonly Point[],
  { danger, wilds }: { danger: number; wilds: WildsTemplate },
  rng: SeededRNG,
): Site[] {
  const count = rng.roll(wilds.trailMonsters) + Math.floor(danger * wilds.trailMonstersPerDepth);
  return spreadOut(trail, count, safe, rng).map((at, index) => ({
    id: `prowler-${index}`,
    at,
    kind: 'monster',
    rank: 'basic',
    lurking: rng.chance(wilds.ambushChance),
  }));
}

function keepCacheSpot({ keep }: Stronghold): Point {
  return sideOf(grown(keep.bounds, -1), OPPOSITE[keep.facing]);
}

function spreadOut(
  candidates: readonly Point[],
  count: number,
  safe: readonly Point[],
  rng: SeededRNG,
): Point[] {
  const chosen: Point[] = [];
  for (const point of rng.shuffled(candidates)) {
    if (chosen.length === count) break;
    if (![...safe, ...chosen].some((other) => within(point, other, MONSTER_SPACING - 1))) chosen.push(point);
  }
  return chosen;
}
