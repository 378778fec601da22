import type { RunCommand } from '../../../src-shared/commands/run';
import { HEADINGS, type Point } from '../../../src-shared/commands/wilds';
import type { ChartedChunk, ChunkMap, LandmarkSign } from '../../../src-shared/views/wilds';
import { t } from '../../../src-shared/words';
import { offersOf, refusalOf } from '../../core/engine';
import {
  contains,
  currentAim,
  type CurrentChunk,
  hasEntered,
  moved,
  pointKey,
  pointOfKey,
  rumouredChunk,
  samePoint,
  squareAround,
} from '../../core/places/wilds';
import { forecastOf, heroFigures } from '../choices/prospect';
import type { ViewContext } from '../view-context';
import { labelled, sentences, withFigures } from '../wording';
import { bearing, landOf } from './bearings';
import { windFrom } from './evidence';
import { signOf } from './signs';
import { crossingWarning } from './trails';

/** The chart shows the known chunks this near the hero, so that a view stays small however much is known. */
const CHART_RADIUS = 5;

export function chartChunk({ place, world }: CurrentChunk, at: Point, sign: LandmarkSign): ChartedChunk {
  const seenState = hasEntered(place, at) ? 'entered' : 'sighted';
  return {
    at,
    state: samePoint(at, place.chunk) ? 'here' : seenState,
    colour: world.biomeAt(at).groundColour,
    sign,
    rumoured: false,
    description: sentences(labelled(bearing(place.chunk, at), sign.label), landOf(world, at)),
    warning: null,
    command: null,
  };
}

export function presentChunkMap(context: ViewContext, current: CurrentChunk): ChunkMap {
  const { place } = current;
  const rumoured = rumouredChunk(current);
  const near = [...Object.keys(place.memory.chunks), ...Object.keys(place.sightings)].filter((key) =>
    contains(squareAround(place.chunk, CHART_RADIUS), pointOfKey(key)),
  );
  const leaps = offersOf(context, 'leap').map(({ command }) => command.chunk);

  // Rumour tells what stands in a keep's league, and nothing of land that is merely new.
  const toldOf = rumoured && currentAim(current).type !== 'frontier' ? [pointKey(rumoured)] : [];
  const chunks = [...new Set([...near, ...toldOf])].map(pointOfKey).map((at) => {
    const charted = chartChunk(current, at, signOf(context, at));
    const isRumoured = rumoured !== null && samePoint(at, rumoured);
    const way = commandToReach(place.chunk, at, leaps);
    const command = way && !refusalOf(context, way) ? way : null;
    const outlook = command && forecastOf(context, command);
    const warning = outlook && crossingWarning(context, current, outlook);
    const description = sentences(
      charted.description,
      windFrom(context, at).evidence,
      isRumoured && t('rumour points here'),
      command?.type === 'leap' && t('the waystone can send you'),
      outlook && withFigures('', heroFigures(outlook)),
      warning,
    );
    return { ...charted, rumoured: isRumoured, command, description, warning };
  });
  return { kind: 'chunks', chunks };
}

function commandToReach(from: Point, chunk: Point, leaps: readonly Point[]): RunCommand | null {
  if (leaps.some((woken) => samePoint(woken, chunk))) return { type: 'leap', chunk };
  const heading = HEADINGS.find((each) => samePoint(moved(from, each), chunk));
  return heading ? { type: 'followTrail', to: heading } : null;
}
