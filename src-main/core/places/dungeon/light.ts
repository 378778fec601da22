import type { ContentRegistry, Scenery } from '../../content';
import type { RunState } from '../../engine';
import type { Feature } from '../../features';
import { findCarried, type ItemInstance } from '../../hero';
import { authoredRoomOf, dungeonOf } from './current-dungeon';
import { itemsIn } from './ground';
import type { RoomInstanceState } from './state';

export function isUnlit(run: RunState, room: RoomInstanceState, content: ContentRegistry): boolean {
  return room.dark === true && !findCarried(run.hero, content, ({ light }) => light);
}

/** The room's chest, event or resting place. A fire can be found without a light. */
export function featureInSight(
  run: RunState,
  room: RoomInstanceState,
  content: ContentRegistry,
): Feature | null {
  const { contents } = room;
  if (contents.type === 'rest') return contents;
  if (contents.type !== 'treasure' && contents.type !== 'event') return null;
  return isUnlit(run, room, content) ? null : contents;
}

export function sceneryInSight(
  run: RunState,
  room: RoomInstanceState,
  content: ContentRegistry,
): readonly Scenery[] {
  return isUnlit(run, room, content) ? [] : (authoredRoomOf(dungeonOf(run), room, content)?.scenery ?? []);
}

export function itemsInSight(
  run: RunState,
  room: RoomInstanceState,
  content: ContentRegistry,
): readonly ItemInstance[] {
  if (!isUnlit(run, room, content)) return itemsIn(room);
  // What a shade wore keeps its glimmer, or a full bag would lose it to the dark.
  return room.items.filter((item) => run.shade?.items.some(({ id }) => id === item.id));
}
