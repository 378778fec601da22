import type { XYPosition } from '@xyflow/react';
import type { PlanDoor } from '../../../../../src-shared/channels/dungeon-plan';
import { type Cell, STEP_TOWARD } from '../../../../../src-shared/compass';

// In the canvas's own pixels, which its zoom scales.
export const CELL = { width: 148, height: 116 };
export const ROOM = { width: 108, height: 76 };
/** The band round a room from which a door is drawn. */
export const WALL = 10;
/** The disc on a door that is locked, shut or left to chance. */
export const BADGE = 26;

const LANE_WIDTH = 26;
const LOOP_REACH = 44;
const MOST_REACH = 60;

/** The top left corner of the cell's room. */
export function cornerOf({ x, y }: Cell): XYPosition {
  return { x: x * CELL.width, y: y * CELL.height };
}

export function centreOf(cell: Cell): XYPosition {
  const { x, y } = cornerOf(cell);
  return { x: x + ROOM.width / 2, y: y + ROOM.height / 2 };
}

export function cellAtCorner({ x, y }: XYPosition): Cell {
  // Adding 0 turns -0 into 0.
  return { x: Math.round(x / CELL.width) + 0, y: Math.round(y / CELL.height) + 0 };
}

export function cellUnder({ x, y }: XYPosition): Cell {
  return cellAtCorner({ x: x - ROOM.width / 2, y: y - ROOM.height / 2 });
}

interface DoorLine {
  readonly path: string;
  /** The point that lies this share of the way along. */
  readonly at: (share: number) => XYPosition;
  /** The way that it runs as it arrives, in degrees. */
  readonly arrival: number;
}

/** A curve that leaves and meets each room at the side of its direction. */
export function lineOf(door: PlanDoor, fromCentre: XYPosition, toCentre: XYPosition): DoorLine {
  const [out, home] = [STEP_TOWARD[door.from.side], STEP_TOWARD[door.to.side]];
  const portOf = (centre: XYPosition, side: Cell): XYPosition => ({
    x: centre.x + (side.x * ROOM.width) / 2,
    y: centre.y + (side.y * ROOM.height) / 2,
  });
  const [start, end] = [portOf(fromCentre, out), portOf(toCentre, home)];
  const length = Math.hypot(end.x - start.x, end.y - start.y) || 1;
  const reach = door.from.roomId === door.to.roomId ? LOOP_REACH : Math.min(MOST_REACH, length / 3);
  const swerve = (Math.ceil(door.lane / 2) * (door.lane % 2 ? LANE_WIDTH : -LANE_WIDTH)) / length;
  const pull = (port: XYPosition, side: Cell): XYPosition => ({
    x: port.x + side.x * reach - (end.y - start.y) * swerve,
    y: port.y + side.y * reach + (end.x - start.x) * swerve,
  });
  const [first, second] = [pull(start, out), pull(end, home)];

  const along = (axis: 'x' | 'y', share: number): number =>
    (1 - share) ** 3 * start[axis] +
    3 * (1 - share) ** 2 * share * first[axis] +
    3 * (1 - share) * share ** 2 * second[axis] +
    share ** 3 * end[axis];
  return {
    path: `M${start.x},${start.y}C${first.x},${first.y} ${second.x},${second.y} ${end.x},${end.y}`,
    at: (share) => ({ x: along('x', share), y: along('y', share) }),
    arrival: (Math.atan2(end.y - second.y, end.x - second.x) * 180) / Math.PI,
  };
}
