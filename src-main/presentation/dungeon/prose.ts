import type { RoomSign } from '../../../src-shared/views/floor-map';
import type { RoomInstanceState } from '../../core/dungeon';
import type { RoomType } from '../../core/foundation';
import { authoredRoomOf, dungeonOf, dungeonPlaceOf, planOf } from '../../core/run/dungeon/whereabouts';
import { dealt, type Telling, themeList, viewStream } from '../telling';

/** Spreads the rooms of neighbouring floors over the deck of hints. */
const HINT_STRIDE = 7;

export function themeIdOf({ run, content }: Telling, room: RoomInstanceState): string {
  return planOf(dungeonOf(run), room.floor, content).theme;
}

function dealLine(
  telling: Telling,
  themeId: string,
  type: RoomType,
  list: 'names' | 'descriptions' | 'hints',
  ordinal: number,
): string | undefined {
  const lines = themeList(themeId, (theme) => theme.rooms[type][list], telling.content);
  return dealt(lines, ordinal, viewStream(telling.run.seed, `prose/${type}/${list}`));
}

/** An entered room takes the next line for its type, so that a run repeats none until all are used. */
function lineFor(
  telling: Telling,
  room: RoomInstanceState,
  list: 'names' | 'descriptions',
): string | undefined {
  const { run } = telling;
  const before = run.tally.route.slice(0, dungeonPlaceOf(run).entries[room.id]?.visit ?? 0);
  const ordinal = before.filter(({ roomType }) => roomType === room.type).length;
  return dealLine(telling, themeIdOf(telling, room), room.type, list, ordinal);
}

export function roomName(telling: Telling, room: RoomInstanceState): string {
  const authored = authoredRoomOf(dungeonOf(telling.run), room, telling.content);
  return authored?.name ?? lineFor(telling, room, 'names') ?? 'Chamber';
}

export function roomDescription(telling: Telling, room: RoomInstanceState): string {
  const authored = authoredRoomOf(dungeonOf(telling.run), room, telling.content);
  return authored?.description ?? lineFor(telling, room, 'descriptions') ?? '';
}

/** What a door gives away. It follows the sign, true or false, and never the room. */
export function hintBehind(
  telling: Telling,
  room: RoomInstanceState,
  { type }: RoomSign,
): string | undefined {
  if (type === 'unknown') return 'Too dark to tell';
  if (type === 'hidden') return 'Your eyes will not hold on it';
  // The theme's hints were not written for a room that its author has described, and could be false of it.
  if (authoredRoomOf(dungeonOf(telling.run), room, telling.content)?.description !== undefined)
    return undefined;
  return dealLine(
    telling,
    themeIdOf(telling, room),
    type,
    'hints',
    room.floor * HINT_STRIDE + room.layoutIndex,
  );
}
