import {
  Background,
  ConnectionLineType,
  ConnectionMode,
  type FitViewOptions,
  ReactFlow,
  useReactFlow,
  ViewportPortal,
} from '@xyflow/react';
import { type DragEvent, type ReactNode, useCallback, useMemo, useRef, useState } from 'react';
import type { Drawing, PlanRoom } from '../../../../../src-shared/channels/dungeon-plan';
import { type Cell, isSameCell } from '../../../../../src-shared/compass';
import { t } from '../../../../../src-shared/words';
import { useStore } from '../../../../state/store';
import { labelsOf } from './door-labels';
import { DoorEdge, type DoorEdgeType } from './DoorEdge';
import { CELL, cellUnder, cornerOf, ROOM } from './geometry';
import { draggedPiece } from './Palette';
import { errand, gesture, pointAt, put } from './plan-state';
import { RoomNode, type RoomNodeType } from './RoomNode';
import { choose, useCursor } from './use-cursor';
import { useRooms } from './use-rooms';
import type { Mark } from './verdict';
import { describeDoor, describeRoom, doorsOfRoom } from './words';
import '@xyflow/react/dist/base.css';
import './canvas.css';

const NODE_TYPES = { room: RoomNode };
const EDGE_TYPES = { door: DoorEdge };
const GRID: [number, number] = [CELL.width, CELL.height];
const NO_CREDIT = { hideAttribution: true };
const USUAL_FONT_SIZE = 16;
/** Far enough to show 500 rooms, though a floor opens no smaller than its names can be read. */
const ZOOM = { least: 0.08, legible: 0.7, most: 3 };
/** How many cells each way are in view at a legible zoom. */
const SIGHT = 2;

interface CanvasProps {
  readonly floor: number;
  readonly drawing: Drawing;
  readonly marks: ReadonlyMap<string, Mark>;
  readonly cell: Cell;
  readonly room: PlanRoom | undefined;
  readonly doorId: string | undefined;
}

/** A small floor opens whole, and a large one on the cursor's surroundings. */
function firstSight(rooms: readonly PlanRoom[], cursor: Cell): FitViewOptions<RoomNodeType> {
  const scale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_FONT_SIZE;
  const isWithin = (reach: number, one: Cell, other: Cell): boolean =>
    Math.abs(one.x - other.x) <= reach && Math.abs(one.y - other.y) <= reach;
  const isSmall = rooms.every((one) => rooms.every((other) => isWithin(2 * SIGHT, one.cell, other.cell)));
  const near = rooms.filter(({ cell }) => isSmall || isWithin(SIGHT, cell, cursor));
  return {
    nodes: (near.length > 0 ? near : rooms).map(({ id }) => ({ id })),
    minZoom: ZOOM.legible * scale,
    maxZoom: scale,
  };
}

// A handler that was made anew at each step of a drag would draw every room and door again.
function onNodeClick(_event: unknown, { data }: RoomNodeType): void {
  choose(data.room.cell);
}

export function Canvas({ floor, drawing, marks, cell, room, doorId }: CanvasProps): ReactNode {
  const canvas = useRef<HTMLDivElement>(null);
  const flow = useReactFlow();
  const waiting = useStore(errand);
  const { nodes, onNodesChange, onDrop, groupOf, ungroup } = useRooms(drawing.rooms, marks);
  const group = nodes.filter(({ selected }) => selected);
  const onKeyDown = useCursor({ canvas, cell, rooms: room ? groupOf(room) : [], onLeaveRoom: ungroup });
  const labels = useMemo(() => labelsOf(drawing), [drawing]);
  const edges = useMemo(
    () =>
      drawing.doors.map((door): DoorEdgeType => ({
        id: door.id,
        type: 'door',
        source: door.from.roomId,
        target: door.to.roomId,
        data: { door, labels: labels.get(door.id) ?? [] },
        selected: door.id === doorId,
        ariaLabel: describeDoor(door, door.from.roomId, drawing),
      })),
    [drawing, labels, doorId],
  );
  const [fitting] = useState(() => firstSight(drawing.rooms, cell));

  const cellAt = ({ clientX: x, clientY: y }: Pick<MouseEvent, 'clientX' | 'clientY'>): Cell =>
    cellUnder(flow.screenToFlowPosition({ x, y }, { snapToGrid: false }));
  const cellOf = useCallback(
    (roomId: string): Cell => drawing.rooms.find(({ id }) => id === roomId)?.cell ?? { x: 0, y: 0 },
    [drawing],
  );
  const onEdgeClick = useCallback(
    (_event: unknown, { id, source }: DoorEdgeType) => pointAt(cellOf(source), id),
    [cellOf],
  );

  function dropPiece(event: DragEvent): void {
    const piece = draggedPiece.get();
    if (!piece) return;
    const edge = event.target instanceof Element ? event.target.closest('.react-flow__edge') : null;
    const door = drawing.doors.find(({ id }) => id === edge?.getAttribute('data-id'));
    event.preventDefault();
    if (door && piece.kind === 'item') put(piece, cellOf(door.from.roomId), door.id);
    else put(piece, cellAt(event));
  }

  const heard = room
    ? [
        describeRoom(room),
        ...doorsOfRoom(drawing, room).map((door) => describeDoor(door, room.id, drawing)),
        marks.get(room.id)?.note ?? '',
      ]
    : [t('No room at {x}, {y}', { x: cell.x, y: cell.y })];

  return (
    <ReactFlow<RoomNodeType, DoorEdgeType>
      ref={canvas}
      className="plan"
      tabIndex={0}
      aria-label={t('Plan of floor {floor}', { floor })}
      aria-describedby="plan-hint"
      data-map-part="canvas"
      data-errand={waiting?.deed}
      data-grouped={group.length > 1 || undefined}
      data-autofocus
      nodes={nodes}
      edges={edges}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      proOptions={NO_CREDIT}
      fitView
      fitViewOptions={fitting}
      minZoom={ZOOM.least}
      maxZoom={ZOOM.most}
      snapToGrid
      snapGrid={GRID}
      onlyRenderVisibleElements
      // The cursor is the one thing that keys and pad steer.
      nodesFocusable={false}
      edgesFocusable={false}
      disableKeyboardA11y
      deleteKeyCode={null}
      panActivationKeyCode={null}
      zoomOnDoubleClick={false}
      connectOnClick={false}
      connectionMode={ConnectionMode.Loose}
      connectionLineType={ConnectionLineType.Straight}
      connectionRadius={0}
      nodeDragThreshold={4}
      onKeyDown={onKeyDown}
      onPointerDownCapture={() => canvas.current?.focus({ preventScroll: true })}
      onNodesChange={onNodesChange}
      onNodeDragStop={(_event, _node, dropped) => onDrop(dropped)}
      onNodeClick={onNodeClick}
      onSelectionEnd={() => pointAt(group[0]?.data.room.cell ?? cell)}
      onEdgeClick={onEdgeClick}
      onPaneClick={(event) => {
        const at = cellAt(event);
        const isFree = !drawing.rooms.some((each) => isSameCell(each.cell, at));
        if (isFree && !waiting && isSameCell(at, cell)) void gesture({ type: 'addRoom', at });
        else choose(at);
      }}
      onConnectEnd={(event, { fromNode }) => {
        const end = 'changedTouches' in event ? event.changedTouches[0] : event;
        if (!fromNode || !end) return;
        const [from, to] = [cellOf(fromNode.id), cellAt(end)];
        pointAt(to);
        if (!isSameCell(from, to)) void gesture({ type: 'addDoor', from, to });
      }}
      onDragOver={(event) => {
        if (draggedPiece.get()) event.preventDefault();
      }}
      onDrop={dropPiece}
    >
      <Background
        gap={GRID}
        offset={[(CELL.width - ROOM.width) / 2, (CELL.height - ROOM.height) / 2]}
        size={3}
      />
      <ViewportPortal>
        {waiting && <Outline cell={waiting.from} role="from" />}
        {doorId === undefined && <Outline cell={cell} role={room || waiting ? 'cursor' : 'vacant'} />}
      </ViewportPortal>
      <p role="status" className="visually-hidden">
        {heard.join('. ')}
      </p>
    </ReactFlow>
  );
}

function Outline({
  cell,
  role,
}: {
  readonly cell: Cell;
  readonly role: 'cursor' | 'vacant' | 'from';
}): ReactNode {
  const { x, y } = cornerOf(cell);
  return <div className="plan__outline" data-role={role} style={{ ...ROOM, translate: `${x}px ${y}px` }} />;
}
