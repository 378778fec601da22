import { BaseEdge, type Edge, type EdgeProps } from '@xyflow/react';
import { memo, type ReactNode } from 'react';
import type { PlanDoor } from '../../../../../src-shared/channels/dungeon-plan';
import { Art, Emblem } from '../../../../ui';
import { type DoorLabel, hasBadge } from './door-labels';
import { BADGE, lineOf, ROOM, WALL } from './geometry';

export type DoorEdgeType = Edge<{ door: PlanDoor; labels: readonly DoorLabel[] }, 'door'>;

/** A handle's point is at the top of its wall. */
const TO_CENTRE = WALL + ROOM.height / 2;

function badgeOf({ key, isShut }: PlanDoor): ReactNode {
  if (key) return <Art art={key.art} tone="treasure" />;
  if (isShut) return <Emblem name="padlock" tone="danger" />;
  return <Emblem name="dice-six-faces-six" tone="mystery" />;
}

export const DoorEdge = memo(function DoorEdge(props: EdgeProps<DoorEdgeType>): ReactNode {
  const { sourceX, sourceY, targetX, targetY, data } = props;
  if (!data) return null;
  const { door, labels } = data;
  const line = lineOf(door, { x: sourceX, y: sourceY + TO_CENTRE }, { x: targetX, y: targetY + TO_CENTRE });
  const [middle, end] = [line.at(0.5), line.at(1)];

  return (
    <g className="plan-door" data-hidden={door.isHidden || undefined}>
      <BaseEdge path={line.path} interactionWidth={BADGE} />
      {door.isOneWay && (
        <path
          className="plan-door__arrow"
          d="M0,0L-12,-7V7Z"
          transform={`translate(${end.x},${end.y}) rotate(${line.arrival})`}
        />
      )}
      {hasBadge(door) && (
        <foreignObject x={middle.x - BADGE / 2} y={middle.y - BADGE / 2} width={BADGE} height={BADGE}>
          <span className="plan-door__badge">{badgeOf(door)}</span>
        </foreignObject>
      )}
      {labels.map(({ text, x, y }) => (
        <text key={text} x={middle.x + x} y={middle.y + y}>
          {text}
        </text>
      ))}
    </g>
  );
});
