import type { RoomSign } from '../../../src-shared/views/floor-map';
import type { RoomType } from '../../../src-shared/vocabulary';
import { t } from '../../../src-shared/words';
import { viewStream } from '../../core/dread';
import {
  authoredRoomOf,
  dungeonOf,
  dungeonPlaceOf,
  planOf,
  type RoomInstanceState,
} from '../../core/places/dungeon';
import { dealt, themeList, type ViewContext } from '../view-context';
import { firstThatHolds } from './authored-text';

/** Spreads the rooms of neighbouring floors over the deck of hints. */
const HINT_STRIDE = 7;

export function themeIdOf({ run, content }: ViewContext, room: RoomInstanceState): string {
  return planOf(dungeonOf(run), room.floor, content).theme;
}

function dealLine(
  context: ViewContext,
  themeId: string,
  type: RoomType,
  list: 'names' | 'descriptions' | 'hints',
  ordinal: number,
): string | undefined {
  const lines = themeList(themeId, (theme) => theme.rooms[type][list], context.content);
  return dealt(lines, ordinal, viewStream(context.run.seed, `prose/${type}/${list}`));
}

/** An entered room takes the next line for its type, so that a run repeats none until all are used. */
function lineFor(
  context: ViewContext,
  room: RoomInstanceState,
  list: 'names' | 'descriptions',
): string | undefined {
  const { run } = context;
  const before = run.tally.route.slice(0, dungeonPlaceOf(run).entries[room.id]?.visit ?? 0);
  const ordinal = before.filter(({ roomType }) => roomType === room.type).length;
  return dealLine(context, themeIdOf(context, room), room.type, list, ordinal);
}

export function roomName(context: ViewContext, room: RoomInstanceState): string {
  const authored = authoredRoomOf(dungeonOf(context.run), room, context.content);
  return authored?.name ?? lineFor(context, room, 'names') ?? t('Chamber');
}

export function roomDescription(context: ViewContext, room: RoomInstanceState): string {
  const authored = authoredRoomOf(dungeonOf(context.run), room, context.content);
  return (
    firstThatHolds(context, authored?.descriptions) ??
    authored?.description ??
    lineFor(context, room, 'descriptions') ??
    ''
  );
}

/** What a door gives away. It follows the sign, true or false, and never the room. */
export function hintBehind(
  context: ViewContext,
  room: RoomInstanceState,
  { type }: RoomSign,
): string | undefined {
  if (type === 'unknown') return t('Too dark to tell');
  if (type === 'hidden') return t('Your eyes will not hold on it');
  // The theme's hints were not written for a room that its author has described, and could be false of it.
  const authored = authoredRoomOf(dungeonOf(context.run), room, context.content);
  if ((authored?.description ?? authored?.descriptions) !== undefined) return undefined;
  return dealLine(
    context,
    themeIdOf(context, room),
    type,
    'hints',
    room.floor * HINT_STRIDE + room.layoutIndex,
  );
}
