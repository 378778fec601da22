import type { ContentRegistry } from '../../../content';
import { generateEntityId, type SeededRNG } from '../../../foundation';
import type { ItemInstance } from '../../../hero';
import type { RoomConnection, RoomInstanceState } from '../state';

/** A floor as a graph, whether it was generated or authored. */
export interface FloorLayout {
  readonly rooms: readonly RoomInstanceState[];
  readonly startRoomId: string;
  readonly exitRoomId: string;
  /** Every room's doors, in the order of the rooms. */
  readonly connections: readonly RoomConnection[];
}

export function toLayout(
  rooms: readonly RoomInstanceState[],
  startRoomId: string,
  exitRoomId: string,
): FloorLayout {
  const connections: RoomConnection[] = [];
  for (const room of rooms) connections.push(...room.connections);
  return { rooms, startRoomId, exitRoomId, connections };
}

/** A template that has not been through the loader may hold bare ids. State holds full ones. */
export function fullItemId(id: string, registry: ContentRegistry): string {
  return registry.get('item', id).id;
}

export function placedItem(templateId: string, rng: SeededRNG): ItemInstance {
  return { id: generateEntityId(rng, 'item'), templateId };
}
