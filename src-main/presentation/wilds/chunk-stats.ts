import { HEADINGS, type Point } from '../../../src-shared/commands/wilds';
import { TILE_MARKS } from '../../../src-shared/views/wilds';
import { type Chunk, countTiles, drawRows, type Site } from '../../core/places/wilds';

export interface StrongholdCounters {
  readonly overworldStrongholdCount: number;
  /** The keep counts as a building. */
  readonly overworldStrongholdBuildingCount: number;
  readonly overworldStrongholdCacheCount: number;
  /** The masonry that still stands, in the perimeter and the buildings together. */
  readonly overworldStrongholdWallTiles: number;
}

/** A line of `dreadward mapstats --json`. */
export interface ChunkStats extends StrongholdCounters {
  readonly chunk: Point;
  readonly biome: string;
  /** Its danger. */
  readonly depth: number;
  readonly tiles: readonly string[];
  readonly hub: Point;
  readonly gates: readonly Point[];
  readonly bonusLootSpots: readonly Point[];
  readonly keys: readonly Point[];
}

const TEXT_MARKS = { ...TILE_MARKS, mountain: TILE_MARKS.wall };

export function countStronghold(chunk: Chunk): StrongholdCounters {
  const { stronghold } = chunk;
  return {
    overworldStrongholdCount: stronghold ? 1 : 0,
    overworldStrongholdBuildingCount: stronghold ? 1 + stronghold.outbuildings.length : 0,
    overworldStrongholdCacheCount: spotsOf(chunk, 'cache').length,
    overworldStrongholdWallTiles: stronghold ? countTiles(chunk, stronghold.footprint, 'wall') : 0,
  };
}

export function chunkStats(chunk: Chunk): ChunkStats {
  return {
    chunk: chunk.at,
    biome: chunk.biome.id,
    depth: chunk.danger,
    tiles: drawRows(chunk, (tile) => TEXT_MARKS[tile]),
    hub: chunk.hub,
    gates: HEADINGS.map((heading) => chunk.gates[heading]),
    bonusLootSpots: spotsOf(chunk, 'cache'),
    keys: spotsOf(chunk, 'key'),
    ...countStronghold(chunk),
  };
}

function spotsOf(chunk: Chunk, kind: Site['kind']): Point[] {
  return chunk.sites.filter((site) => site.kind === kind).map((site) => site.at);
}
