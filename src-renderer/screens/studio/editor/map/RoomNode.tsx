import { Handle, type Node, type NodeProps, Position } from '@xyflow/react';
import { memo, type ReactNode } from 'react';
import type { PlanRoom } from '../../../../../src-shared/channels/dungeon-plan';
import { Art, Emblem } from '../../../../ui';
import { cornerOf, ROOM, WALL } from './geometry';
import type { Mark } from './verdict';
import { describeRoom } from './words';

export type RoomNodeType = Node<{ room: PlanRoom; mark: Mark | undefined }, 'room'>;

const MOST_SHOWN = 4;
const WALL_BOX = { x: -WALL, y: -WALL, width: ROOM.width + 2 * WALL, height: ROOM.height + 2 * WALL };

/** Its size and its handle are stated, so that React Flow has nothing to measure. */
export function nodeOf(room: PlanRoom, mark: Mark | undefined): RoomNodeType {
  return {
    id: room.id,
    type: 'room',
    position: cornerOf(room.cell),
    data: { room, mark },
    ...ROOM,
    measured: ROOM,
    handles: [{ type: 'source', position: Position.Top, ...WALL_BOX }],
    ariaRole: 'img',
    ariaLabel: describeRoom(room),
  };
}

export const RoomNode = memo(function RoomNode({ data: { room, mark } }: NodeProps<RoomNodeType>): ReactNode {
  const pieces = [...(room.holds ? [room.holds] : []), ...room.items];
  return (
    <>
      <Handle type="source" position={Position.Top} className="plan-room__wall" style={{ inset: -WALL }} />
      <div className="plan-room" data-dark={room.isDark || undefined} title={mark?.note}>
        <span className="plan-room__pieces">
          {room.isStart && <Emblem name="footsteps" tone="shelter" />}
          {pieces.slice(0, MOST_SHOWN - Number(room.isStart)).map(({ art, tone }, index) => (
            <Art key={index} art={art} tone={tone} />
          ))}
        </span>
        <span className="plan-room__name">{room.name}</span>
        {mark && <span className="map__overlay" data-tone={mark.tone} data-badge={mark.badge} />}
      </div>
    </>
  );
});
