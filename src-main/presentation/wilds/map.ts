import { type Heading, HEADINGS } from '../../../src-shared/commands/wilds';
import { TILE_MARKS, type WildsMap } from '../../../src-shared/views/wilds';
import { isWatcherAwake } from '../../core/dread';
import { offersOf } from '../../core/engine';
import {
  type CurrentChunk,
  drawRows,
  fogOf,
  leavesByGate,
  ruinsInView,
  tileNow,
} from '../../core/places/wilds';
import { warningOf } from '../choices/prospect';
import type { ViewContext } from '../view-context';
import { describeRumour } from './bearings';
import { presentChunkMap } from './chunk-map';
import { chunkFigures } from './map-stats';
import { markersOf } from './markers';
import { trailOption } from './trails';

function moveWarnings(
  context: ViewContext,
  current: CurrentChunk,
  paces: readonly Heading[],
): WildsMap['warnings'] {
  // Any walk begins with one pace, and only the Watcher answers a walk as such.
  const within = paces.find((heading) => !leavesByGate(current, heading));
  const warnings: WildsMap['warnings'] = {
    travel:
      within && isWatcherAwake(context.run.dread)
        ? warningOf(context, { type: 'walk', direction: within })
        : null,
  };
  for (const direction of HEADINGS) {
    warnings[direction] = leavesByGate(current, direction)
      ? trailOption(context, current, direction).warning
      : warningOf(context, { type: 'walk', direction });
  }
  return warnings;
}

/** Nothing under the fog is in it. */
export function presentWildsMap(context: ViewContext, current: CurrentChunk): WildsMap {
  const { chunk, place, world } = current;
  const { biome } = chunk;
  const fog = fogOf(current);
  const ruins = ruinsInView(current);
  const headings = offersOf(context, 'walk').flatMap(({ command, refusal }) =>
    refusal ? [] : [command.direction],
  );
  return {
    kind: 'wilds',
    chunk: chunk.at,
    tiles: drawRows(
      chunk,
      (tile, x, y) => TILE_MARKS[fog.isSeen([x, y]) ? tileNow(current, tile) : 'unseen'],
    ),
    look: {
      flora: biome.flora,
      overgrowth: biome.growth,
      mountains: biome.mountains,
      rivers: biome.rivers,
      ground: biome.groundColour,
      growth: biome.growthColour,
      rock: biome.rockColour,
      chasm: biome.chasmColour,
    },
    hero: place.at,
    walked: [...place.behind, place.at],
    sight: world.wilds.sight,
    headings,
    warnings: moveWarnings(context, current, headings),
    ruins: ruins && {
      footprint: ruins.footprint,
      breach: ruins.breach,
      keep: ruins.keep.bounds,
      outbuildings: ruins.outbuildings.map(({ bounds }) => bounds),
    },
    markers: markersOf(context, current),
    chunkMap: presentChunkMap(context, current),
    rumour: describeRumour(current, context.content),
    figures: chunkFigures(chunk),
  };
}
