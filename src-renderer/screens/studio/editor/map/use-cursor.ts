import { useReactFlow } from '@xyflow/react';
import { type KeyboardEvent, type RefObject, useEffect } from 'react';
import type { PlanRoom } from '../../../../../src-shared/channels/dungeon-plan';
import { type Cell, minus, plus, STEP_TOWARD } from '../../../../../src-shared/compass';
import { type Heading, isHeading } from '../../../../input/spatial';
import { useActions } from '../../../../input/use-actions';
import { focusPart } from './focus';
import { centreOf, cornerOf, ROOM } from './geometry';
import { errand, gesture, pointAt, spot } from './plan-state';

const STEPS: Record<Heading, Cell> = {
  up: STEP_TOWARD.north,
  down: STEP_TOWARD.south,
  left: STEP_TOWARD.west,
  right: STEP_TOWARD.east,
};
const ARROWS: Partial<Record<string, Cell>> = {
  ArrowUp: STEPS.up,
  ArrowDown: STEPS.down,
  ArrowLeft: STEPS.left,
  ArrowRight: STEPS.right,
};

interface Cursor {
  readonly canvas: RefObject<HTMLElement | null>;
  readonly cell: Cell;
  /** The room under it, and any that are selected with that. */
  readonly rooms: readonly PlanRoom[];
  readonly onLeaveRoom: () => void;
}

/** Points at a cell, and ends there any deed that was waiting for one. */
export function choose(cell: Cell): void {
  const waiting = errand.get();
  errand.set(null);
  pointAt(cell);
  if (waiting?.deed === 'door') void gesture({ type: 'addDoor', from: waiting.from, to: cell });
  if (waiting?.deed === 'move')
    void gesture({ type: 'moveRooms', cells: [waiting.from], by: minus(cell, waiting.from) });
}

/** Works the canvas by keys and pad, and keeps the cursor in sight. Returns the handler of its own keys. */
export function useCursor({ canvas, cell, rooms, onLeaveRoom }: Cursor): (event: KeyboardEvent) => void {
  const flow = useReactFlow();
  const { x, y } = cell;

  useEffect(() => {
    const box = canvas.current?.getBoundingClientRect();
    if (!box || !flow.viewportInitialized) return;
    const corner = flow.flowToScreenPosition(cornerOf({ x, y }));
    const zoom = flow.getZoom();
    const pastBy = (start: number, size: number, least: number, most: number): number =>
      start < least ? start - least - size / 4 : start + size > most ? start + size * 1.25 - most : 0;
    const viewport = flow.getViewport();
    const right = pastBy(corner.x, ROOM.width * zoom, box.left, box.right);
    const down = pastBy(corner.y, ROOM.height * zoom, box.top, box.bottom);
    const centre = centreOf({ x, y });
    if (Math.abs(right) > box.width / 2 || Math.abs(down) > box.height / 2)
      void flow.setCenter(centre.x, centre.y, { zoom });
    else if (right !== 0 || down !== 0)
      void flow.setViewport({ x: viewport.x - right, y: viewport.y - down, zoom });
  }, [canvas, flow, x, y]);

  useActions(canvas, (action) => {
    if (isHeading(action)) {
      onLeaveRoom();
      pointAt(plus(cell, STEPS[action]));
    } else if (action === 'confirm') {
      if (errand.get()) choose(cell);
      else if (rooms.length > 0) focusPart('inspector');
      else void gesture({ type: 'addRoom', at: cell });
    } else if (action === 'back') {
      if (errand.get()) errand.set(null);
      else focusPart('tools');
    }
    return isHeading(action) || action === 'confirm' || action === 'back';
  });

  return (event) => {
    const step = ARROWS[event.key];
    const cells = rooms.length > 0 ? rooms.map((room) => room.cell) : [cell];
    const { doorId } = spot.get();
    if (step && event.shiftKey) {
      onLeaveRoom();
      pointAt(plus(cell, step));
      void gesture({ type: 'addDoor', from: cell, to: plus(cell, step) });
    } else if (step && (event.ctrlKey || event.metaKey)) {
      pointAt(plus(cell, step));
      // Left on the room that was in the way, the cursor would move that one next.
      void gesture({ type: 'moveRooms', cells, by: step }).then((hasMoved) => hasMoved || pointAt(cell));
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      pointAt(cell);
      void gesture(doorId === undefined ? { type: 'removeRooms', cells } : { type: 'removeDoor', doorId });
    } else if (event.key === '/') {
      focusPart('palette');
    } else {
      return;
    }
    event.preventDefault();
  };
}
