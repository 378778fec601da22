import type { Point } from '../../../src-shared/commands/wilds';
import type { Tone } from '../../../src-shared/views/parts';
import type { LandmarkSign } from '../../../src-shared/views/wilds';
import { type Message, msg, t } from '../../../src-shared/words';
import type { BiomeTemplate } from '../../core/content';
import { gazeOf, showDoor, type SightedDoor, atFirstSight } from '../../core/dread';
import {
  hasEntered,
  isHome,
  KEEP_CACHE,
  type Landmark,
  landmarkAt,
  landmarkLike,
  memoryOf,
  sightedLandmark,
  wildsPlaceOf,
  worldOf,
} from '../../core/places/wilds';
import { emblem, presentArt } from '../art';
import type { ViewContext } from '../view-context';
import { hiddenMark } from '../wording';

export const LANDMARK_SIGNAGE: Readonly<
  Record<Landmark, { readonly label: Message; readonly art: string; readonly tone: Tone }>
> = {
  stronghold: { label: msg('a stronghold'), art: 'castle-ruins', tone: 'treasure' },
  shelter: { label: msg('shelter'), art: 'campfire', tone: 'shelter' },
  event: { label: msg('something strange'), art: 'candles', tone: 'mystery' },
  lair: { label: msg('a lair'), art: 'horned-skull', tone: 'danger' },
  nothing: { label: msg('empty country'), art: 'trail', tone: 'muted' },
};

/** The site that uses a landmark up for good, and what it is called afterwards. */
const REMAINS: Partial<Record<Landmark, { readonly siteId: string; readonly label: Message }>> = {
  stronghold: { siteId: KEEP_CACHE, label: msg('a looted stronghold') },
  event: { siteId: 'event', label: msg('nothing new') },
};

/** Where there is no landmark, the biome's own art stands in. */
export function signFor(landmark: Landmark, biome: BiomeTemplate): LandmarkSign {
  const { label, art, tone } = LANDMARK_SIGNAGE[landmark];
  return {
    label: t(label),
    art: presentArt(landmark === 'nothing' ? biome.art : undefined, art),
    mark: null,
    tone,
  };
}

export function trueSign({ run, content }: ViewContext, chunk: Point): LandmarkSign {
  if (isHome(chunk)) return { label: t('home'), art: emblem('camping-tent'), mark: null, tone: 'shelter' };
  const place = wildsPlaceOf(run);
  return signFor(landmarkAt(place, chunk, content), worldOf(place, content).biomeAt(chunk));
}

function signUnder(context: ViewContext, chunk: Point, door: SightedDoor, dread: number): LandmarkSign {
  const { sign } = showDoor(door, { ...gazeOf(context), dread });
  if (sign === 'hidden')
    return { label: hiddenMark(dread), art: null, mark: hiddenMark(dread), tone: 'dread' };
  return signFor(landmarkLike(sign), worldOf(wildsPlaceOf(context.run), context.content).biomeAt(chunk));
}

/** What the player was told, or is told, of a chunk from outside it, under some Dread. */
export function signFromAfar(context: ViewContext, chunk: Point, dread: number): LandmarkSign {
  const door = sightedLandmark(context, chunk);
  return door ? signUnder(context, chunk, door, dread) : trueSign(context, chunk);
}

/** What the player was first told of a chunk. */
export function firstSign(context: ViewContext, chunk: Point): LandmarkSign {
  const door = sightedLandmark(context, chunk);
  return door
    ? signUnder(context, chunk, { ...door, sighting: atFirstSight(door.sighting) }, door.sighting.dread)
    : trueSign(context, chunk);
}

export function signOf(context: ViewContext, chunk: Point): LandmarkSign {
  const place = wildsPlaceOf(context.run);
  if (!hasEntered(place, chunk)) return signFromAfar(context, chunk, context.run.dread.level);
  const sign = trueSign(context, chunk);
  const remains = REMAINS[landmarkAt(place, chunk, context.content)];
  const isUsedUp = remains && memoryOf(place, chunk).spent.includes(remains.siteId);
  return isUsedUp ? { ...sign, label: t(remains.label), tone: 'muted' } : sign;
}
