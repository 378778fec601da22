import { TILE_MARKS, type WildsMap } from '../../../src-shared/views/wilds';
import { drawRows, HEADINGS } from '../../core/overworld';
import { tileNow } from '../../core/run/wilds/keep';
import { ruinsInView } from '../../core/run/wilds/outlook';
import { fogOf, leavesByGate, openHeadings } from '../../core/run/wilds/routing';
import type { Locale } from '../../core/run/wilds/whereabouts';
import { moveWarning } from '../choices/risks';
import type { Telling } from '../telling';
import { describeRumour } from './bearings';
import { presentChunkMap } from './chunk-map';
import { chunkFigures } from './map-stats';
import { markersOf } from './markers';
import { trailOption } from './trails';

function moveWarnings(telling: Telling, locale: Locale): WildsMap['warnings'] {
  const travel = moveWarning(telling.run, 0);
  const warnings: WildsMap['warnings'] = { travel };
  for (const heading of HEADINGS)
    warnings[heading] = leavesByGate(locale, heading)
      ? trailOption(telling, locale, heading).warning
      : travel;
  return warnings;
}

/** Nothing under the fog is in it. */
export function presentWildsMap(telling: Telling, locale: Locale): WildsMap {
  const { chunk, place, world } = locale;
  const { biome } = chunk;
  const fog = fogOf(locale);
  const ruins = ruinsInView(locale);
  return {
    kind: 'wilds',
    chunk: chunk.at,
    tiles: drawRows(chunk, (tile, x, y) => TILE_MARKS[fog.isSeen([x, y]) ? tileNow(locale, tile) : 'unseen']),
    look: {
      flora: biome.flora,
      overgrowth: biome.growth,
      ground: biome.groundColour,
      growth: biome.growthColour,
      rock: biome.rockColour,
      chasm: biome.chasmColour,
    },
    hero: place.at,
    walked: [...place.behind, place.at],
    sight: world.wilds.sight,
    headings: telling.run.encounter ? [] : openHeadings(locale),
    warnings: moveWarnings(telling, locale),
    ruins: ruins && {
      footprint: ruins.footprint,
      breach: ruins.breach,
      keep: ruins.keep.bounds,
      outbuildings: ruins.outbuildings.map(({ bounds }) => bounds),
    },
    markers: markersOf(telling, locale),
    chunkMap: presentChunkMap(telling, locale),
    rumour: describeRumour(locale),
    figures: chunkFigures(chunk),
  };
}
