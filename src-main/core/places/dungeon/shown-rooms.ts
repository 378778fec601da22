import { type RoomType, WITNESSED_TYPES } from '../../../../src-shared/vocabulary';
import type { ContentRegistry } from '../../content';
import {
  firstSighting,
  gazeOf,
  showDoor,
  type ShownDoor,
  type Sight,
  type SightedDoor,
  sightOf,
  toldIn,
} from '../../dread';
import type { Situation } from '../../engine';
import { dungeonPlaceOf } from './current-dungeon';
import { type Lookout, subjectOf } from './disguises';
import { previewFor, previewOf, type RoomPreview } from './navigation/previews';
import type { RoomSighting } from './place';
import { floorOf } from './rooms';
import type { DungeonState, RoomInstanceState } from './state';

export type ShownSign =
  | { readonly type: RoomType; readonly preview: RoomPreview }
  | { readonly type: 'hidden' };

/** All that the player is told of an unexplored room. Doors, map, prose and warnings are made from this alone. */
export type ShownRoom = ShownSign & { readonly door: ShownDoor };

/** What a save of format 1 told must stand, and there a passage could lie. */
const DISGUISES_OF_FORMAT_1: readonly RoomType[] = [...WITNESSED_TYPES, 'passage'];

/** A boss that lives in a plain room cannot be fled, which only its entry tells. */
export function truePreview(room: RoomInstanceState, content: ContentRegistry): RoomPreview {
  const { contents } = room;
  const isPlainFight = contents.type === 'combat' && !contents.isElite;
  return isPlainFight && content.get('monster', contents.enemyTemplateId).type === 'boss'
    ? previewFor('combat', 'boss')
    : previewOf(room);
}

export function lookoutOf(situation: Situation): Lookout {
  return { ...gazeOf(situation), seed: situation.run.seed, place: dungeonPlaceOf(situation.run) };
}

export function sightRoom(room: RoomInstanceState, sight: Sight, lookout: Lookout): RoomSighting {
  const visit = Object.keys(lookout.place.entries).length;
  return {
    ...firstSighting(subjectOf(room, { dread: lookout.dread, visit }, lookout), sight, lookout),
    visit,
  };
}

export function doorOf(room: RoomInstanceState, sighting: RoomSighting, lookout: Lookout): SightedDoor {
  const told = toldIn(sighting, () => subjectOf(room, sighting, lookout, DISGUISES_OF_FORMAT_1), lookout);
  return { id: room.id, truth: room.type, told, sighting, isEntered: room.state !== 'unexplored' };
}

export function showRoom(room: RoomInstanceState, sighting: RoomSighting, lookout: Lookout): ShownRoom {
  const sighted = doorOf(room, sighting, lookout);
  const door = showDoor(sighted, lookout);
  const { sign: type } = door;
  if (type === 'hidden') return { type, door };
  if (type === room.type) return { type, preview: truePreview(room, lookout.content), door };
  return { type, preview: previewFor(type, sighted.told.isElite ? 'elite' : 'basic'), door };
}

/** How a room would be shown to someone who first saw it at this Dread. */
export function showAsFirstSeen(
  dungeon: DungeonState,
  seed: string,
  dread: number,
  content: ContentRegistry,
): (room: RoomInstanceState) => ShownRoom {
  const origin = content.get('dungeon', dungeon.dungeonId);
  const lookout = { seed, dread, content, origin, depth: 0, place: { dungeon, entries: {} } };
  return (room) => showRoom(room, sightRoom(room, 'clouded', lookout), lookout);
}

/** Every room of a dungeon, as it would be first seen at this Dread. */
export function shownDoorsAt(
  dungeon: DungeonState,
  seed: string,
  dread: number,
  content: ContentRegistry,
): ShownDoor[] {
  const show = showAsFirstSeen(dungeon, seed, dread, content);
  return Object.values(dungeon.floors).flatMap(({ rooms }) =>
    Object.values(rooms).map((room) => show(room).door),
  );
}

/** What the player was told, or is told, of a room from outside it. Null where they have had no sight of it. */
export function showFromOutside(
  situation: Situation,
  room: RoomInstanceState,
  dread: number,
): ShownRoom | null {
  const place = dungeonPlaceOf(situation.run);
  const sighting = place.sightings[room.id];
  if (!sighting && room.id !== floorOf(place.dungeon, room.floor).exitRoomId) return null;
  const lookout = { ...lookoutOf(situation), dread };
  if (sighting) return showRoom(room, sighting, lookout);

  // The map marks the floor's exit from afar. Hidden, it must be as blank as its neighbours, or the mark would name it.
  const shown = showRoom(room, sightRoom(room, sightOf(situation), lookout), lookout);
  return shown.type === 'hidden' ? null : shown;
}
