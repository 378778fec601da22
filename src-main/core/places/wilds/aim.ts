import type { Aim, Point } from '../../../../src-shared/commands/wilds';
import type { WildsTemplate } from '../../content';
import { chunkStream } from './land/chunk';
import { dangerAt, HOME, leaguesToDanger } from './land/danger';
import { manhattan, pointKey, pointOfKey } from './land/geometry';
import { KEEP_CACHE } from './land/sites';
import { nearestChunk, nearestStronghold, type World } from './land/world';
import type { WildsMemory } from './memory';
import type { WildsPlace } from './state';

/** An outing with no other aim follows rumour to the nearest keep. */
export const ANY_KEEP: Aim = { type: 'keep', leagues: 1 };

/** What the cache of a chunk's keep holds besides its loot, if the chunk has one. */
export function prizesAt(world: World, chunk: Point): string[] {
  const rng = chunkStream(world, chunk).stream(`site/${KEEP_CACHE}`);
  const danger = dangerAt(chunk, world.wilds);
  return world.wilds.keepPrizes
    .filter(({ item, chance, minDepth }) => danger >= minDepth && rng.stream(item).chance(chance))
    .map(({ item }) => item);
}

/** How far from home the keeps that may hold an item begin, or null where none does. */
export function leaguesToPrize(itemId: string, wilds: WildsTemplate): number | null {
  const distances = wilds.keepPrizes
    .filter(({ item, chance }) => item === itemId && chance > 0)
    .flatMap(({ minDepth }) => leaguesToDanger(minDepth, wilds) ?? []);
  return distances.length > 0 ? Math.min(...distances) : null;
}

function keepsOpened({ visits }: WildsPlace): Point[] {
  return Object.entries(visits).flatMap(([key, { features }]) => {
    const cache = features[KEEP_CACHE];
    return cache?.type === 'treasure' && cache.opened ? [pointOfKey(key)] : [];
  });
}

/** In leagues from home, of those that this outing has opened. With none, 0. */
export function farthestKeepOpened(place: WildsPlace): number {
  return Math.max(0, ...keepsOpened(place).map((chunk) => manhattan(chunk, HOME)));
}

/** Only a chunk that no outing had entered has a sighting. */
export function newLeaguesEntered({ visits, sightings }: WildsPlace): number {
  return Object.keys(visits).filter((key) => key in sightings).length;
}

function isKeepSought(aim: Exclude<Aim, { type: 'frontier' }>, world: World, chunk: Point): boolean {
  return aim.type === 'keep'
    ? manhattan(chunk, HOME) >= aim.leagues
    : prizesAt(world, chunk).includes(aim.itemId);
}

export function isAimMet(aim: Aim, place: WildsPlace, world: World): boolean {
  return aim.type === 'frontier'
    ? newLeaguesEntered(place) >= aim.leagues
    : keepsOpened(place).some((chunk) => isKeepSought(aim, world, chunk));
}

/** The nearest chunk that serves an aim, or null where none is in range. */
export function chunkFor(aim: Aim, from: Point, world: World, { chunks }: WildsMemory): Point | null {
  if (aim.type === 'frontier')
    return nearestChunk(from, 0, (at) => !(pointKey(at) in chunks) && manhattan(at, HOME) > 0);
  const leagues = aim.type === 'keep' ? aim.leagues : leaguesToPrize(aim.itemId, world.wilds);
  if (leagues === null) return null;
  const isWanted = (at: Point): boolean =>
    !chunks[pointKey(at)]?.spent.includes(KEEP_CACHE) && isKeepSought(aim, world, at);
  return nearestStronghold(world, from, Math.max(0, leagues - manhattan(from, HOME)), isWanted);
}
