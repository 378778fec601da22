import type { Command } from '../../../src-shared/commands';
import type { ChartedChunk, ChunkMap, LandmarkSign } from '../../../src-shared/views/wilds';
import {
  contains,
  HEADINGS,
  moved,
  type Point,
  pointKey,
  pointOfKey,
  samePoint,
  squareAround,
} from '../../core/overworld';
import { checkSeal } from '../../core/run/watcher';
import { dreadToEnter } from '../../core/run/wilds/crossing';
import { rumouredChunk } from '../../core/run/wilds/rumour';
import { leapsFrom } from '../../core/run/wilds/waystones';
import { hasEntered, type Locale } from '../../core/run/wilds/whereabouts';
import type { Telling } from '../telling';
import { dreadText, sentences } from '../wording';
import { bearing, landOf } from './bearings';
import { signOf } from './signs';
import { crossingWarning } from './trails';

/** The chart shows the known chunks this near the hero, so that a view stays small however much is known. */
const CHART_RADIUS = 5;

export function chartChunk({ place, world }: Locale, at: Point, sign: LandmarkSign): ChartedChunk {
  const seenState = hasEntered(place, at) ? 'entered' : 'sighted';
  return {
    at,
    state: samePoint(at, place.chunk) ? 'here' : seenState,
    colour: world.biomeAt(at).groundColour,
    sign,
    rumoured: false,
    description: sentences(`${bearing(place.chunk, at)}: ${sign.label}`, landOf(world, at)),
    warning: null,
    command: null,
  };
}

export function presentChunkMap(telling: Telling, locale: Locale): ChunkMap {
  const { run, content } = telling;
  const { place } = locale;
  const rumoured = rumouredChunk(locale);
  const near = [...Object.keys(place.memory.chunks), ...Object.keys(place.sightings)].filter((key) =>
    contains(squareAround(place.chunk, CHART_RADIUS), pointOfKey(key)),
  );
  const leaps = checkSeal(run) ? [] : leapsFrom(locale);

  const chunks = [...new Set(rumoured ? [...near, pointKey(rumoured)] : near)].map(pointOfKey).map((at) => {
    const charted = chartChunk(locale, at, signOf(telling, at));
    const isRumoured = rumoured !== null && samePoint(at, rumoured);
    const command = run.encounter ? null : commandToReach(place.chunk, at, leaps);
    const warning = command && crossingWarning(telling, locale, dreadToEnter(run, at, content));
    const description = sentences(
      charted.description,
      isRumoured && 'rumour points here',
      command?.type === 'leap' && 'the waystone can send you',
      command && dreadText(dreadToEnter(run, at, content)),
      warning,
    );
    return { ...charted, rumoured: isRumoured, command, description, warning };
  });
  return { kind: 'chunks', chunks };
}

function commandToReach(from: Point, chunk: Point, leaps: readonly Point[]): Command | null {
  if (leaps.some((woken) => samePoint(woken, chunk))) return { type: 'leap', chunk };
  const heading = HEADINGS.find((each) => samePoint(moved(from, each), chunk));
  return heading ? { type: 'followTrail', to: heading } : null;
}
