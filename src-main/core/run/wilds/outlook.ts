import type { ContentRegistry } from '../../content/registry';
import { seesTruly, type Sight, sightingAfter } from '../../dread';
import {
  boundsOf,
  centreOf,
  contains,
  grown,
  type Point,
  pointKey,
  pointOfKey,
  pointsIn,
  squareAround,
  type Stronghold,
} from '../../overworld';
import type { Step } from '../place-rules';
import { denizensOf } from './denizens';
import { fogOf } from './routing';
import { hasEntered, type Locale, localeOf, remember, spend, wildsPlaceOf, withPlace } from './whereabouts';

/** A stronghold stands tall: from this near it is seen whole. */
export const RUINS_SEEN_FROM = 10;
const RUINS = 'ruins';
const RUINS_SURROUND = 2;
const NEIGHBOURS = 1;
const REVEALED_RADIUS = 2;

export function ruinsInView(locale: Locale): Stronghold | null {
  const ruins = locale.chunk.stronghold;
  // A pack may have moved the stronghold since it was sighted.
  return ruins && locale.memory.spent.includes(RUINS) && fogOf(locale).isSeen(ruins.keep.door) ? ruins : null;
}

/** Lifts the fog about the hero. Returns a line for each thing that has come into view and is worth a halt. */
export function liftFog(step: Step): string[] {
  const locale = localeOf(step.run, step.content);
  const { place, chunk, world } = locale;
  const fog = fogOf(locale);
  fog.lookFrom(place.at, world.wilds.sight);
  const news: string[] = [];

  const ruins = chunk.stronghold;
  if (ruins && !ruinsInView(locale) && contains(grown(ruins.footprint, RUINS_SEEN_FROM), place.at)) {
    fog.reveal(grown(ruins.footprint, RUINS_SURROUND));
    fog.lookFrom(centreOf(ruins.footprint), Math.ceil(ruins.footprint.width / 2) + 2 * RUINS_SURROUND);
    spend(step, RUINS);
    news.push(`Broken walls rise ahead: ${ruins.name ?? 'a stronghold'}.`);
  }
  if (fog.pack() === locale.memory.seen) return news;

  remember(step, { seen: fog.pack() });
  return news.length > 0 ? news : newlySeenMonsters(locale, fog.isSeen, step.content);
}

function newlySeenMonsters(
  before: Locale,
  isSeen: (point: Point) => boolean,
  content: ContentRegistry,
): string[] {
  const wasSeen = fogOf(before).isSeen;
  return denizensOf(before, content)
    .filter(({ at, lurking }) => !lurking && isSeen(at) && !wasSeen(at))
    .map(({ monster }) => `Something waits ahead: ${monster.name}.`);
}

/** Records each chunk whose landmark is seen for the first time, and each that clear sight now unmasks. */
export function scanHorizon(step: Step): void {
  const { chunk, sightings } = wildsPlaceOf(step.run);
  const around = pointsIn(squareAround(chunk, NEIGHBOURS));
  if (!seesTruly(step.run, 'truePreviews', step.content)) sight(step, around, 'clouded');
  else sight(step, [...around, ...Object.keys(sightings).map(pointOfKey)], 'clear');
}

export function revealLand(step: Step): void {
  const locale = localeOf(step.run, step.content);
  const fog = fogOf(locale);
  fog.reveal(boundsOf(locale.chunk));
  remember(step, { seen: fog.pack() });
  if (locale.chunk.stronghold) spend(step, RUINS);
  sight(step, pointsIn(squareAround(locale.chunk.at, REVEALED_RADIUS)), 'clear');
}

function sight(step: Step, chunks: readonly Point[], quality: Sight): void {
  const place = wildsPlaceOf(step.run);
  const sightings = { ...place.sightings };
  for (const key of chunks.filter((chunk) => !hasEntered(place, chunk)).map(pointKey)) {
    sightings[key] = sightingAfter(sightings[key], step.run.dread.level, quality);
  }
  step.run = withPlace(step.run, { sightings });
}
