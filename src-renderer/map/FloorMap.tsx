import { useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import type { FloorMap as FloorMapView, MapRoom } from '../../src-shared/views/floor-map';
import { msg, t } from '../../src-shared/words';
import { isHeading, nearestToward, type Box } from '../input/spatial';
import { useActions } from '../input/use-actions';
import { Glyph } from '../ui/Glyph';
import { boundsOf } from './camera';
import { MapLinks } from './MapLinks';
import { MapRoomTile, type RoomOverlay } from './MapRoomTile';
import { useCamera } from './use-camera';
import './map.css';

export type { RoomOverlay };

interface FloorMapProps {
  readonly map: FloorMapView;
  readonly label: string;
  /** `here` keeps rooms large and follows the hero. `whole` starts with all of the floor in view. */
  readonly framing?: 'here' | 'whole';
  readonly overlays?: ReadonlyMap<string, RoomOverlay>;
  /** A colour for each room, which a stylesheet can read as `--tint`. */
  readonly tints?: ReadonlyMap<string, string>;
  /** Null where the selection is on another map, which then has the zoom keys while focus is on neither. */
  readonly selectedId?: string | null;
  readonly onSelect?: (room: MapRoom) => void;
}

const ZOOM_STEP = 1.3;
const ZOOMS = [
  { action: 'zoomIn', label: msg('Zoom in'), sign: '+', factor: ZOOM_STEP },
  { action: 'zoomOut', label: msg('Zoom out'), sign: '−', factor: 1 / ZOOM_STEP },
] as const;
const LEAST_ZOOM = { here: 0.68, whole: 0 };

function boxOf({ x, y }: MapRoom): Box {
  return { left: x, top: y, right: x + 0.9, bottom: y + 0.9 };
}

/** Fills its parent. Drag and wheel move it; with focus inside, directions walk its rooms. */
export function FloorMap({
  map,
  label,
  framing = 'here',
  overlays,
  tints,
  selectedId,
  onSelect,
}: FloorMapProps): ReactNode {
  const viewport = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const [focusedId, setFocusedId] = useState<string | null>(null);
  const { rooms } = map;
  const bounds = boundsOf(rooms);
  const home =
    rooms.find(({ id }) => id === selectedId) ?? rooms.find(({ state }) => state === 'here') ?? rooms[0];
  const cursor = rooms.find(({ id }) => id === focusedId) ?? home;
  const centre = home ?? { x: 0, y: 0 };
  const camera = useCamera({ viewport, sheet, bounds, centre, leastZoom: LEAST_ZOOM[framing] });

  function roomAt({ target }: SyntheticEvent): MapRoom | undefined {
    const id =
      target instanceof Element ? target.closest<HTMLElement>('[data-room]')?.dataset.room : undefined;
    return rooms.find((room) => room.id === id);
  }

  useActions(viewport, (action) => {
    const next = cursor && isHeading(action) ? nearestToward(action, boxOf(cursor), rooms, boxOf) : undefined;
    if (next)
      sheet.current
        ?.querySelector<HTMLElement>(`[data-room="${CSS.escape(next.id)}"]`)
        ?.focus({ preventScroll: true });
    else if (action === 'zoomIn') camera.zoomBy(ZOOM_STEP);
    else if (action === 'zoomOut') camera.zoomBy(1 / ZOOM_STEP);
    else return false;
    return true;
  });

  const size = {
    width: `${(bounds.right - bounds.left + 1) * 4}rem`,
    height: `${(bounds.bottom - bounds.top + 1) * 4}rem`,
  };
  return (
    <div ref={viewport} className="map" role="group" aria-label={label}>
      <div
        ref={sheet}
        className="map__sheet"
        style={size}
        onClick={(event) => {
          const room = roomAt(event);
          if (room) onSelect?.(room);
        }}
        onFocus={(event) => {
          const room = roomAt(event);
          setFocusedId(room?.id ?? null);
          if (room) camera.show(room);
        }}
        onBlur={() => setFocusedId(null)}
      >
        <MapLinks rooms={rooms} links={map.links} bounds={bounds} />
        {rooms.map((room) => (
          <MapRoomTile
            key={room.id}
            room={room}
            column={room.x - bounds.left}
            row={room.y - bounds.top}
            overlay={overlays?.get(room.id)}
            tint={tints?.get(room.id)}
            selected={room.id === selectedId}
            tabIndex={room === cursor ? 0 : -1}
          />
        ))}
      </div>
      {map.note && <p className="map__note">{map.note}</p>}
      <div className="map__zoom">
        {ZOOMS.map(({ action, label: name, sign, factor }) => (
          <button
            key={action}
            type="button"
            tabIndex={-1}
            aria-label={t(name)}
            data-action={selectedId === null ? undefined : action}
            onClick={() => camera.zoomBy(factor)}
          >
            {sign}
            <Glyph action={action} />
          </button>
        ))}
      </div>
    </div>
  );
}
