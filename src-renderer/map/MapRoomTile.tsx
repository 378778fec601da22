import { memo, type ReactNode } from 'react';
import type { MapRoom, SignFaceView } from '../../src-shared/views/floor-map';
import type { Tone } from '../../src-shared/views/parts';
import { Art } from '../ui/Art';
import { Tooltip } from '../ui/Tooltip';

/** Laid over a room: a coloured ring, a few characters on its corner, and more to say in its description. */
export interface RoomOverlay {
  readonly tone: Tone;
  readonly badge?: string;
  readonly note?: string;
}

const DANGER_PIPS = { low: 1, medium: 2, high: 3 };

/** What a door or a map cell shows of a room. Both use this, so that a lie looks the same on each. */
export function SignFace({ sign }: { readonly sign: SignFaceView }): ReactNode {
  return (
    <>
      {sign.art ? (
        <Art art={sign.art} className="sign__art" />
      ) : (
        <span className="sign__mark" data-mark={sign.mark} />
      )}
      {sign.danger && <span className="sign__danger" data-pips={'◆'.repeat(DANGER_PIPS[sign.danger])} />}
    </>
  );
}

interface TileProps {
  readonly room: MapRoom;
  readonly column: number;
  readonly row: number;
  readonly overlay: RoomOverlay | undefined;
  readonly tint: string | undefined;
  readonly selected: boolean;
  readonly tabIndex: number;
}

function Tile({ room, column, row, overlay, tint, selected, tabIndex }: TileProps): ReactNode {
  const description = overlay?.note ? `${room.description}\n${overlay.note}` : room.description;
  return (
    <Tooltip content={description}>
      <button
        type="button"
        className="map__room"
        style={{ left: `${column * 4}rem`, top: `${row * 4}rem`, '--tint': tint }}
        tabIndex={tabIndex}
        aria-label={description}
        aria-current={room.state === 'here' ? 'location' : undefined}
        data-room={room.id}
        data-state={room.state}
        data-tone={room.sign.tone}
        data-selected={selected ? '' : undefined}
        data-reachable={room.command ? '' : undefined}
      >
        <SignFace sign={room.sign} />
        {room.witnesses && (
          <span className="map__witnesses">
            {[room.witnesses.sound, room.witnesses.air].map(({ kinds }, index) => (
              <span key={index}>
                {kinds.map(({ label, art, tone }) => (
                  <Art key={label} art={art} tone={tone} />
                ))}
              </span>
            ))}
          </span>
        )}
        {room.waiting && <span className="map__waiting" />}
        {overlay && <span className="map__overlay" data-tone={overlay.tone} data-badge={overlay.badge} />}
      </button>
    </Tooltip>
  );
}

/** Each view is new data, but few rooms change with it. Comparing is far cheaper than drawing. */
export const MapRoomTile = memo(Tile, (before, after) => JSON.stringify(before) === JSON.stringify(after));
