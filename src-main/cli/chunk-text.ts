import { compareIds, sum } from '../core/foundation';
import { type Chunk, pointKey } from '../core/places/wilds';
import { chunkStats, countStronghold, type StrongholdCounters } from '../presentation/wilds/chunk-stats';
import { chunkFigures, COUNTERS } from '../presentation/wilds/map-stats';

export interface ChunkTally extends StrongholdCounters {
  readonly biome: string;
}

const LEGEND = [
  `# wall or mountain   O boulder   ~ chasm   + locked door   ' open door   * waystone   $ cache   k key`,
  `. ground   " growth   : trail   = bridge   , yard   ; street   _ floor   % rubble`,
];

export function drawChunk(chunk: Chunk): string {
  const { tiles, hub, bonusLootSpots, keys } = chunkStats(chunk);
  const marks = new Map([
    [pointKey(hub), '*'],
    ...bonusLootSpots.map((at) => [pointKey(at), '$'] as const),
    ...keys.map((at) => [pointKey(at), 'k'] as const),
  ]);
  const rows = tiles.map((row, y) =>
    row.replace(/./g, (tile, x: number) => marks.get(pointKey([x, y])) ?? tile),
  );
  const figures = chunkFigures(chunk).map(({ label, value }) => `${label}: ${value}`);
  return [...rows, '', ...LEGEND, '', figures.join('   ')].join('\n');
}

export function tallyChunk(chunk: Chunk): ChunkTally {
  return { biome: chunk.biome.id, ...countStronghold(chunk) };
}

/** A row for each biome, and one for them all. */
export function tabulateChunks(tallies: readonly ChunkTally[]): string {
  const rowOf = (name: string, members: readonly ChunkTally[]): string[] => [
    name,
    String(members.length),
    ...COUNTERS.map(([, counter]) => String(sum(members.map((tally) => tally[counter])))),
  ];
  const biomes = [...new Set(tallies.map(({ biome }) => biome))].sort(compareIds);
  const heading = ['Biome', 'Chunks', ...COUNTERS.map(([label]) => label.text)];
  const rows = [
    heading,
    ...biomes.map((id) =>
      rowOf(
        id,
        tallies.filter(({ biome }) => biome === id),
      ),
    ),
    rowOf('All', tallies),
  ];
  const widths = heading.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const padded = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(padded).join('  ')).join('\n');
}
