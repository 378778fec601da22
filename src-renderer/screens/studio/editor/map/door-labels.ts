import type { XYPosition } from '@xyflow/react';
import type { Drawing, PlanDoor } from '../../../../../src-shared/channels/dungeon-plan';
import { BADGE, CELL, centreOf, lineOf, ROOM } from './geometry';

/** Words on a door, and where they stand from its middle. */
export interface DoorLabel extends XYPosition {
  readonly text: string;
}

/** By its centre. */
interface Box extends XYPosition {
  readonly width: number;
  readonly height: number;
}

const LETTER = { width: 8, height: 18 };
/** In halves of the label's own width or height, the nearest first. */
const NUDGES = [0, -1, 1, -2, 2, -3, 3];
const COST_OF_CLASH = 1000;

export function hasBadge({ key, isShut, isByChance }: PlanDoor): boolean {
  return key !== null || isShut || isByChance;
}

/** The area that it shares with the others. */
function overlapOf(box: Box, others: readonly Box[]): number {
  const shared = (apart: number, one: number, other: number): number =>
    Math.max(0, Math.min(one, other, (one + other) / 2 - Math.abs(apart)));
  return others.reduce(
    (sum, { x, y, width, height }) =>
      sum + shared(box.x - x, box.width, width) * shared(box.y - y, box.height, height),
    0,
  );
}

/** Where it is wanted, or the nearest place that is clear of the `taken` ones and least hidden by rooms. */
function clearOf(wanted: Box, taken: readonly Box[], rooms: readonly Box[]): Box {
  if (overlapOf(wanted, taken) === 0) return wanted;
  const isNear = ({ x, y, width }: Box): boolean =>
    Math.abs(y - wanted.y) < CELL.height && Math.abs(x - wanted.x) < width + 2 * wanted.width;
  const [labelsNear, roomsNear] = [taken.filter(isNear), rooms.filter(isNear)];
  return NUDGES.flatMap((down) =>
    NUDGES.map((right) => {
      const [x, y] = [(right * wanted.width) / 2, (down * wanted.height) / 2];
      const box = { ...wanted, x: wanted.x + x, y: wanted.y + y };
      const cost = COST_OF_CLASH * overlapOf(box, labelsNear) + overlapOf(box, roomsNear) + Math.hypot(x, y);
      return { box, cost };
    }),
  ).reduce((best, each) => (each.cost < best.cost ? each : best)).box;
}

/** Each door's labels, by its id. Doors that cross or run side by side have much the same middle. */
export function labelsOf({ rooms, doors }: Drawing): Map<string, DoorLabel[]> {
  const boxes = new Map(rooms.map(({ id, cell }) => [id, { ...centreOf(cell), ...ROOM }]));
  const roomBoxes = [...boxes.values()];
  const lines = doors.flatMap((door) => {
    const [from, to] = [boxes.get(door.from.roomId), boxes.get(door.to.roomId)];
    return from && to ? { door, middle: lineOf(door, from, to).at(0.5) } : [];
  });
  const taken = lines.flatMap(({ door, middle }): Box | [] =>
    hasBadge(door) ? { ...middle, width: BADGE, height: BADGE } : [],
  );

  return new Map(
    lines.map(({ door, middle }) => {
      const texts = new Set([door.from, door.to].flatMap(({ isLabelled, name }) => (isLabelled ? name : [])));
      // One over the middle and one under it, since there is no room for both between two rooms.
      const rise = hasBadge(door) ? BADGE : BADGE / 2;
      const labels = [...texts].map((text, index) => {
        const size = { width: (text.length + 1) * LETTER.width, height: LETTER.height };
        const box = clearOf(
          { ...size, x: middle.x, y: middle.y + (index === 0 ? -rise : rise) },
          taken,
          roomBoxes,
        );
        taken.push(box);
        return { text, x: box.x - middle.x, y: box.y - middle.y };
      });
      return [door.id, labels];
    }),
  );
}
