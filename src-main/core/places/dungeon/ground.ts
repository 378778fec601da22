import type { ItemInstance } from '../../hero';
import { uncollected } from '../../loot';
import type { RoomInstanceState } from './state';

/** What lies in a room: its own items, and the loot that did not fit in the bag. */
export function itemsIn({ items, contents }: RoomInstanceState): readonly ItemInstance[] {
  return 'loot' in contents && !contents.lootCollected ? [...uncollected(contents.loot), ...items] : items;
}

export function withoutItem(room: RoomInstanceState, { id }: ItemInstance): RoomInstanceState {
  const { contents } = room;
  if (room.items.some((item) => item.id === id) || !('loot' in contents)) {
    return { ...room, items: room.items.filter((item) => item.id !== id) };
  }
  const loot = contents.loot.map((drop) => (drop.id === id ? { ...drop, collected: true } : drop));
  return {
    ...room,
    contents: { ...contents, loot, lootCollected: loot.every(({ collected }) => collected) },
  };
}
