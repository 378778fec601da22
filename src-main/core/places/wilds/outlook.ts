import type { Point } from '../../../../src-shared/commands/wilds';
import type { ContentRegistry } from '../../content';
import type { Step } from '../../engine';
import type { EventOf } from '../../foundation';
import { type CurrentChunk, currentChunkOf, remember, spend } from './current-chunk';
import { denizensOf } from './denizens';
import { centreOf, contains, grown, pointsIn, squareAround } from './land/geometry';
import type { Stronghold } from './land/stronghold';
import { boundsOf } from './land/tiles';
import { sightLandmarks } from './landmarks';
import { fogOf } from './routing';

/** A stronghold stands tall: from this near it is seen whole. */
export const RUINS_SEEN_FROM = 10;
const RUINS = 'ruins';
const RUINS_SURROUND = 2;
const REVEALED_RADIUS = 2;

export function ruinsInView(current: CurrentChunk): Stronghold | null {
  const ruins = current.chunk.stronghold;
  // A pack may have moved the stronghold since it was sighted.
  return ruins && current.memory.spent.includes(RUINS) && fogOf(current).isSeen(ruins.keep.door)
    ? ruins
    : null;
}

type News = Pick<EventOf<'NOTICED'>, 'what' | 'name' | 'entryId'>;

/** Lifts the fog about the hero. Returns each thing that has come into view and is worth a halt. */
function liftFog(step: Step): News[] {
  const current = currentChunkOf(step.run, step.content);
  const { place, chunk, world } = current;
  const fog = fogOf(current);
  fog.lookFrom(place.at, world.wilds.sight);
  const news: News[] = [];

  const ruins = chunk.stronghold;
  if (ruins && !ruinsInView(current) && contains(grown(ruins.footprint, RUINS_SEEN_FROM), place.at)) {
    fog.reveal(grown(ruins.footprint, RUINS_SURROUND));
    fog.lookFrom(centreOf(ruins.footprint), Math.ceil(ruins.footprint.width / 2) + 2 * RUINS_SURROUND);
    spend(step, RUINS);
    news.push({ what: 'ruins', name: ruins.name });
  }
  if (fog.pack() === current.memory.seen) return news;

  remember(step, { seen: fog.pack() });
  return news.length > 0 ? news : newlySeenMonsters(current, fog.isSeen, step.content);
}

/** Looks about, and tells what has come into view. Returns whether any of it is worth a halt. */
export function noticeNews(step: Step): boolean {
  const news = step.luck.unseen(
    () => liftFog(step),
    () => [[]],
  );
  for (const each of news) step.emit({ type: 'NOTICED', ...each });
  return news.length > 0;
}

function newlySeenMonsters(
  before: CurrentChunk,
  isSeen: (point: Point) => boolean,
  content: ContentRegistry,
): News[] {
  const wasSeen = fogOf(before).isSeen;
  return denizensOf(before, content)
    .filter(({ at, lurking }) => !lurking && isSeen(at) && !wasSeen(at))
    .map(({ monster }) => ({ what: 'monster', name: monster.name, entryId: monster.id }));
}

export function revealLand(step: Step): void {
  const current = currentChunkOf(step.run, step.content);
  const fog = fogOf(current);
  fog.reveal(boundsOf(current.chunk));
  remember(step, { seen: fog.pack() });
  if (current.chunk.stronghold) spend(step, RUINS);
  sightLandmarks(step, pointsIn(squareAround(current.chunk.at, REVEALED_RADIUS)), 'clear');
}
