import type { FloorState, RoomContents, RoomInstanceState } from '../../core/places/dungeon';
import type { Written } from './sketch';

/** A generated floor as an author would have drawn it. `asWritten` gives an id as the pack should write it. */
export function trace(floor: FloorState, asWritten: (id: string) => string): Written {
  const rooms = Object.values(floor.rooms);
  const order = new Map(rooms.map(({ id }, index) => [id, index + 1]));
  const idOf = (id: string): string => `room_${order.get(id) ?? 0}`;

  const exitsOf = ({ id, connections }: RoomInstanceState): Written[] =>
    connections
      .filter(({ targetRoomId }) => (order.get(targetRoomId) ?? 0) > (order.get(id) ?? 0))
      .map(({ direction, targetRoomId, key }) => ({
        ...(direction && { direction }),
        to: idOf(targetRoomId),
        ...(key !== undefined && { key: asWritten(key) }),
      }));

  return {
    layoutType: 'authored',
    start: idOf(floor.startRoomId),
    rooms: rooms.map((room) => {
      const exits = exitsOf(room);
      return {
        id: idOf(room.id),
        at: [room.cell.x, room.cell.y],
        ...fieldsOf(room.contents, asWritten),
        ...(room.items.length > 0 && { items: room.items.map(({ templateId }) => asWritten(templateId)) }),
        ...(exits.length > 0 && { exits }),
      };
    }),
  };
}

function fieldsOf(contents: RoomContents, asWritten: (id: string) => string): Written {
  switch (contents.type) {
    case 'combat':
      return { monster: asWritten(contents.enemyTemplateId) };
    case 'treasure':
      return { chest: contents.chestType, ...(contents.trapped && { trapped: true }) };
    case 'event':
      return { event: asWritten(contents.eventTemplateId) };
    case 'rest':
      return { type: 'rest', ...(contents.restType === 'corrupted' && { corrupted: true }) };
    case 'passage':
      return {};
    case 'stairwell':
    case 'threshold':
    case 'boss':
      return { type: contents.type };
  }
}
