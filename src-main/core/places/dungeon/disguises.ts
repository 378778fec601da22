import { type RoomType, WITNESSED_TYPES } from '../../../../src-shared/vocabulary';
import { type Disguise, type Gaze, type Subject, viewStream } from '../../dread';
import type { SeededRNG } from '../../foundation';
import { planOf } from './current-dungeon';
import { eliteChanceOn } from './elites';
import type { DungeonPlace, RoomSighting } from './place';
import { floorOf } from './rooms';
import type { RoomInstanceState } from './state';

export interface Lookout extends Gaze {
  readonly seed: string;
  readonly place: Pick<DungeonPlace, 'dungeon' | 'entries'>;
}

type FirstSight = Pick<RoomSighting, 'dread' | 'visit'>;

/** A room at first sight. `types` are those that can be disguised, and serve as a disguise. */
export function subjectOf(
  room: RoomInstanceState,
  moment: FirstSight,
  lookout: Lookout,
  types: readonly RoomType[] = WITNESSED_TYPES,
): Subject {
  const plan = planOf(lookout.place.dungeon, room.floor, lookout.content);
  const { authoredRooms } = plan;
  const disguise = (rng: SeededRNG): Disguise => ({
    sign: rng.pick(likeliestTypes(room, moment, lookout, types)),
    // A false fight is an elite's as often as a true one is.
    isElite: rng.chance(eliteChanceOn(plan, moment.dread, lookout.content)),
  });
  return {
    truth: room.type,
    rng: viewStream(lookout.seed, `room/${room.id}/deceit`),
    disguise: (rng) => (types.includes(room.type) ? disguise(rng) : null),
    seems: authoredRooms.find(({ id }) => id === room.authoredId)?.seems,
    isAmongScripted: authoredRooms.some(({ seems }) => seems !== undefined),
  };
}

/** A lie prefers what the floor still held at first sight, so that the tally seldom gives it away at once. */
function likeliestTypes(
  room: RoomInstanceState,
  { visit }: FirstSight,
  { place }: Lookout,
  types: readonly RoomType[],
): RoomType[] {
  const others = Object.values(floorOf(place.dungeon, room.floor).rooms).filter(
    ({ type }) => type !== room.type && types.includes(type),
  );
  const unvisited = others.filter(({ id }) => (place.entries[id]?.visit ?? Infinity) >= visit);
  const likeliest = (unvisited.length > 0 ? unvisited : others).map(({ type }) => type).sort();
  return likeliest.length > 0 ? likeliest : WITNESSED_TYPES.filter((type) => type !== room.type);
}
