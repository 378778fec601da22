import type { RoomType } from '../../../../src-shared/vocabulary';
import { type ContentRegistry, originOf } from '../../content';
import { deceitOf, type Gaze, seesTruly, viewStream } from '../../dread';
import type { Situation } from '../../engine';
import type { SeededRNG } from '../../foundation';
import { dungeonPlaceOf, planOf } from './current-dungeon';
import { calculateEliteChance } from './elites';
import { previewFor, previewOf, type RoomPreview } from './navigation/previews';
import type { DungeonPlace, RoomSighting } from './place';
import { floorOf } from './rooms';
import type { DungeonState, RoomInstanceState } from './state';

/** All that the player is told of an unexplored room. Doors, map, prose and warnings are made from this alone. */
export type ShownRoom =
  { readonly type: RoomType; readonly preview: RoomPreview } | { readonly type: 'hidden' };

export interface Lookout extends Gaze {
  readonly seed: string;
  readonly place: Pick<DungeonPlace, 'dungeon' | 'entries'>;
}

const LANDMARKS: readonly RoomType[] = ['stairwell', 'threshold', 'boss'];
const USUAL_TYPES: readonly RoomType[] = ['combat', 'treasure', 'event', 'rest'];

/** A boss that lives in a plain room cannot be fled, which only its entry tells. */
export function truePreview(room: RoomInstanceState, content: ContentRegistry): RoomPreview {
  const { contents } = room;
  const isPlainFight = contents.type === 'combat' && !contents.isElite;
  return isPlainFight && content.get('monster', contents.enemyTemplateId).type === 'boss'
    ? previewFor('combat', 'boss')
    : previewOf(room);
}

export function showRoom(room: RoomInstanceState, sighting: RoomSighting, lookout: Lookout): ShownRoom {
  const rng = viewStream(lookout.seed, `room/${room.id}/deceit`);
  const deceit = deceitOf(rng.next(), sighting, lookout);
  if (deceit === 'hidden') return { type: 'hidden' };
  if (deceit === 'none' || LANDMARKS.includes(room.type))
    return { type: room.type, preview: truePreview(room, lookout.content) };

  const type = pickDisguise(room, sighting, lookout, rng);
  const isElite = rng.chance(eliteChanceAt(room, sighting, lookout));
  return { type, preview: previewFor(type, isElite ? 'elite' : 'basic') };
}

/** A lie that counting could expose is a poor one, so it prefers what the floor still held at first sight. */
function pickDisguise(
  room: RoomInstanceState,
  sighting: RoomSighting,
  { place }: Lookout,
  rng: SeededRNG,
): RoomType {
  const others = Object.values(floorOf(place.dungeon, room.floor).rooms).filter(
    ({ type }) => type !== room.type && !LANDMARKS.includes(type),
  );
  const unvisited = others.filter(({ id }) => (place.entries[id]?.visit ?? Infinity) >= sighting.visit);
  const likeliest = (unvisited.length > 0 ? unvisited : others).map(({ type }) => type).sort();
  return rng.pick(likeliest.length > 0 ? likeliest : USUAL_TYPES.filter((type) => type !== room.type));
}

/** A false fight is an elite's as often as a true one is. */
function eliteChanceAt(room: RoomInstanceState, sighting: RoomSighting, { place, content }: Lookout): number {
  const { eliteChance, elitePool } = planOf(place.dungeon, room.floor, content);
  if (eliteChance === 0 || elitePool.length === 0) return 0;
  return calculateEliteChance(sighting.dread, eliteChance, content.tuning.dungeon.dreadEliteScaling);
}

/** How a room would be shown to someone who first saw it at this Dread. */
export function showAsFirstSeen(
  dungeon: DungeonState,
  seed: string,
  dread: number,
  content: ContentRegistry,
): (room: RoomInstanceState) => ShownRoom {
  const lookout = {
    seed,
    dread,
    content,
    origin: content.get('dungeon', dungeon.dungeonId),
    place: { dungeon, entries: {} },
  };
  return (room) => showRoom(room, { dread, unmasked: false, visit: 0 }, lookout);
}

export function shownTypesAt(
  dungeon: DungeonState,
  seed: string,
  dread: number,
  content: ContentRegistry,
): Record<string, RoomType | 'hidden'> {
  const show = showAsFirstSeen(dungeon, seed, dread, content);
  const rooms = Object.values(dungeon.floors).flatMap((floor) => Object.values(floor.rooms));
  return Object.fromEntries(rooms.map((room) => [room.id, show(room).type]));
}

export function lookoutOf({ run, content }: Situation, dread: number): Lookout {
  return { seed: run.seed, dread, origin: originOf(run, content), place: dungeonPlaceOf(run), content };
}

/** What the player was told, or is told, of a room from outside it. Null where they have had no sight of it. */
export function showFromOutside(
  situation: Situation,
  room: RoomInstanceState,
  dread: number,
): ShownRoom | null {
  const place = dungeonPlaceOf(situation.run);
  const lookout = lookoutOf(situation, dread);
  const sighting = place.sightings[room.id];
  if (sighting) return showRoom(room, sighting, lookout);
  if (room.id !== floorOf(place.dungeon, room.floor).exitRoomId) return null;

  // The map marks the floor's exit from afar. Hidden, it must be as blank as its neighbours, or the mark would name it.
  const shown = showRoom(room, { dread, visit: 0, unmasked: seesTruly(situation, 'truePreviews') }, lookout);
  return shown.type === 'hidden' ? null : shown;
}
