import {
  Background,
  ConnectionLineType,
  ConnectionMode,
  ReactFlow,
  useReactFlow,
  ViewportPortal,
} from '@xyflow/react';
import { type DragEvent, type ReactNode, useMemo, useRef } from 'react';
import type { Drawing, PlanRoom } from '../../../../../src-shared/channels/dungeon-plan';
import { type Cell, isSameCell } from '../../../../../src-shared/compass';
import { t } from '../../../../../src-shared/words';
import { useStore } from '../../../../state/store';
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

interface CanvasProps {
  readonly floor: number;
  readonly drawing: Drawing;
  readonly marks: ReadonlyMap<string, Mark>;
  readonly cell: Cell;
  readonly room: PlanRoom | undefined;
  readonly doorId: string | undefined;
}

export function Canvas({ floor, drawing, marks, cell, room, doorId }: CanvasProps): ReactNode {
  const canvas = useRef<HTMLDivElement>(null);
  const flow = useReactFlow();
  const waiting = useStore(errand);
  const { nodes, onNodesChange, onDrop, groupOf, ungroup } = useRooms(drawing.rooms, marks);
  const onKeyDown = useCursor({ canvas, cell, rooms: room ? groupOf(room) : [], onLeaveRoom: ungroup });
  const edges = useMemo(
    () =>
      drawing.doors.map((door): DoorEdgeType => ({
        id: door.id,
        type: 'door',
        source: door.from.roomId,
        target: door.to.roomId,
        data: { door },
        selected: door.id === doorId,
        ariaLabel: describeDoor(door, door.from.roomId, drawing),
      })),
    [drawing, doorId],
  );
  const fitting = useMemo(() => {
    const scale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_FONT_SIZE;
    return { minZoom: ZOOM.legible * scale, maxZoom: scale };
  }, []);

  const cellAt = ({ clientX: x, clientY: y }: Pick<MouseEvent, 'clientX' | 'clientY'>): Cell =>
    cellUnder(flow.screenToFlowPosition({ x, y }, { snapToGrid: false }));
  const cellOf = (roomId: string): Cell => drawing.rooms.find(({ id }) => id === roomId)?.cell ?? cell;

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
      onNodeClick={(_event, { data }) => choose(data.room.cell)}
      onEdgeClick={(_event, { id, source }) => pointAt(cellOf(source), id)}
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
