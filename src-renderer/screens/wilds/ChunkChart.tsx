import type { ReactNode } from 'react';
import type { MapRoom } from '../../../src-shared/views/floor-map';
import type { ChartedChunk, ChunkMap } from '../../../src-shared/views/wilds';
import { FloorMap, type RoomOverlay } from '../../map/FloorMap';
import './chunk-chart.css';

interface ChunkChartProps {
  readonly map: ChunkMap;
  readonly label: string;
  /** By the ids that the reckoning's deceits use. With them, the whole chart is in view from the start. */
  readonly overlays?: ReadonlyMap<string, RoomOverlay>;
  readonly onSelect?: (chunk: Pick<ChartedChunk, 'command' | 'warning'>) => void;
}

const ROOM_STATES = { here: 'here', entered: 'entered', sighted: 'unexplored' } as const;
const RUMOURED: RoomOverlay = { tone: 'treasure', badge: '!' };

function asRoom({ at: [x, y], state, sign, description, warning, command }: ChartedChunk): MapRoom {
  const roomSign = { ...sign, type: 'passage', danger: null } as const;
  return {
    id: [x, y].join(),
    x,
    y,
    state: ROOM_STATES[state],
    sign: roomSign,
    waiting: false,
    description,
    warning,
    command,
  };
}

/** The chunks are drawn as the rooms of a floor with no corridors, so they pan, zoom and take focus alike. */
export function ChunkChart({ map: { chunks }, label, overlays, onSelect }: ChunkChartProps): ReactNode {
  const rumours = new Map(chunks.filter(({ rumoured }) => rumoured).map(({ at }) => [at.join(), RUMOURED]));
  return (
    <div className="chunk-chart">
      <FloorMap
        map={{ kind: 'floor', rooms: chunks.map(asRoom), links: [] }}
        label={label}
        framing={overlays ? 'whole' : 'here'}
        overlays={overlays ?? rumours}
        tints={new Map(chunks.map(({ at, colour }) => [at.join(), colour]))}
        onSelect={onSelect}
      />
    </div>
  );
}
