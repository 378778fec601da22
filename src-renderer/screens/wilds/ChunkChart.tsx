import type { ReactNode } from 'react';
import type { ChartedChunk, ChunkMap } from '../../../src-shared/views/wilds';
import type { RoomOverlay } from '../../map/FloorMap';

interface ChunkChartProps {
  readonly map: ChunkMap;
  readonly label: string;
  /** By the ids that the reckoning's deceits use. */
  readonly overlays?: ReadonlyMap<string, RoomOverlay>;
  readonly onSelect?: (chunk: ChartedChunk) => void;
}

export function ChunkChart({ label }: ChunkChartProps): ReactNode {
  return <div role="group" aria-label={label} />;
}
