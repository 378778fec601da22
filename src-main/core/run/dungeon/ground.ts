import type { RoomInstanceState } from '../../dungeon';
import { changed } from '../../foundation';
import type { ItemInstance } from '../../items';
import { uncollected } from '../gains';

/** What lies in a room: its own items, and the loot that did not fit in the bag. */
export function itemsIn({ items, contents }: RoomInstanceState): readonly ItemInstance[] {
  return 'loot' in contents && !contents.lootCollected ? [...uncollected(contents.loot), ...items] : items;
}

export function withoutItem(room: RoomInstanceState, { id }: ItemInstance): RoomInstanceState {
  const { contents } = room;
  if (room.items.some((item) => item.id === id) || !('loot' in contents)) {
    return changed(room, { items: room.items.filter((item) => item.id !== id) });
  }
  const loot = contents.loot.map((drop) => (drop.id === id ? changed(drop, { collected: true }) : drop));
  return changed(room, {
    contents: changed(contents, { loot, lootCollected: loot.every(({ collected }) => collected) }),
  });
}
