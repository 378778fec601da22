import type { ContentRegistry } from '../../content/registry';
import type { Scenery } from '../../content/schemas/authored-room';
import type { RoomInstanceState } from '../../dungeon';
import { findCarried, type ItemInstance } from '../../items';
import type { Feature } from '../features';
import type { RunState } from '../state';
import { itemsIn } from './ground';
import { authoredRoomOf, dungeonOf } from './whereabouts';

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
  return isUnlit(run, room, content) ? [] : itemsIn(room);
}
