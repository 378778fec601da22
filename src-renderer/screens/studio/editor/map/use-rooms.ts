import type { NodeChange, XYPosition } from '@xyflow/react';
import { useMemo, useState } from 'react';
import type { PlanRoom } from '../../../../../src-shared/channels/dungeon-plan';
import { isSameCell, minus } from '../../../../../src-shared/compass';
import { cellAtCorner } from './geometry';
import { gesture, pointAt, spot } from './plan-state';
import { nodeOf, type RoomNodeType } from './RoomNode';
import type { Mark } from './verdict';

interface Rooms {
  readonly nodes: RoomNodeType[];
  readonly onNodesChange: (changes: NodeChange<RoomNodeType>[]) => void;
  readonly onDrop: (dropped: readonly RoomNodeType[]) => void;
  /** Those that are selected together with this room, or else it alone. */
  readonly groupOf: (room: PlanRoom) => PlanRoom[];
  readonly ungroup: () => void;
}

const NOWHERE: ReadonlyMap<string, XYPosition> = new Map();
const NONE: ReadonlySet<string> = new Set();

/** The plan's rooms as nodes. A dragged room stays where it was dropped until the host has answered. */
export function useRooms(rooms: readonly PlanRoom[], marks: ReadonlyMap<string, Mark>): Rooms {
  const [dragged, setDragged] = useState(NOWHERE);
  const [grouped, setGrouped] = useState(NONE);
  const resting = useMemo(() => rooms.map((room) => nodeOf(room, marks.get(room.id))), [rooms, marks]);
  const nodes = useMemo(
    () =>
      resting.map((node) =>
        dragged.has(node.id) || grouped.has(node.id)
          ? { ...node, position: dragged.get(node.id) ?? node.position, selected: grouped.has(node.id) }
          : node,
      ),
    [resting, dragged, grouped],
  );

  function onNodesChange(changes: NodeChange<RoomNodeType>[]): void {
    const moves = changes.flatMap((change) =>
      change.type === 'position' && change.position ? [[change.id, change.position] as const] : [],
    );
    const picks = changes.filter((change) => change.type === 'select');
    if (moves.length > 0) setDragged((before) => new Map([...before, ...moves]));
    if (picks.length === 0) return;
    setGrouped((before) => {
      const after = new Set(before);
      for (const { id, selected } of picks) after[selected ? 'add' : 'delete'](id);
      return after;
    });
  }

  async function drop(dropped: readonly RoomNodeType[]): Promise<void> {
    const [first] = dropped;
    if (!first) return;
    const [from, to] = [first.data.room.cell, cellAtCorner(first.position)];
    const cells = dropped.map(({ data }) => data.room.cell);
    const move = { type: 'moveRooms', cells, by: minus(to, from) } as const;
    const hasMoved = !isSameCell(from, to) && (await gesture(move, spot.get().floor, () => pointAt(to)));
    if (!hasMoved) pointAt(from);
    setDragged((before) => new Map([...before].filter(([id]) => !dropped.some((node) => node.id === id))));
  }

  return {
    nodes,
    onNodesChange,
    onDrop: (dropped) => void drop(dropped),
    groupOf: (room) => (grouped.has(room.id) ? rooms.filter(({ id }) => grouped.has(id)) : [room]),
    ungroup: () => setGrouped(NONE),
  };
}
