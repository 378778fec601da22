import { HEADINGS, type Point } from '../../../../src-shared/commands/wilds';
import type { RoomType } from '../../../../src-shared/vocabulary';
import {
  firstSighting,
  gazeOf,
  isWitnessed,
  type Sight,
  type SightedDoor,
  type Sighting,
  sightOf,
  type Subject,
  toldIn,
  unmasked,
  viewStream,
  wasCaught,
} from '../../dread';
import type { Situation, Step } from '../../engine';
import {
  type CurrentChunk,
  hasEntered,
  landmarkAt,
  landmarkToKeep,
  wildsPlaceOf,
  withPlace,
  worldOf,
} from './current-chunk';
import { type Landmark, LANDMARKS } from './land/chunk';
import { moved, pointKey, pointOfKey, pointsIn, squareAround } from './land/geometry';

/** A chunk counts as the room that its landmark is most like: in a run's route, and in what is told of it. */
export const ROOM_LIKE: Readonly<Record<Landmark, RoomType>> = {
  stronghold: 'treasure',
  shelter: 'rest',
  event: 'event',
  lair: 'combat',
  nothing: 'passage',
};

const NEIGHBOURS = 1;

/** Empty country has no witnesses to give a lie away. It did lie in format 1, and what was told there must stand. */
const DISGUISES = LANDMARKS.filter((landmark) => isWitnessed(ROOM_LIKE[landmark]));

export function landmarkLike(type: RoomType): Landmark {
  return LANDMARKS.find((landmark) => ROOM_LIKE[landmark] === type) ?? 'nothing';
}

function subjectOf({ run, content }: Situation, chunk: Point, disguises: readonly Landmark[]): Subject {
  const truth = landmarkAt(wildsPlaceOf(run), chunk, content);
  // A disguised stronghold would be given away by the rumour, so Dread only ever promises false ones.
  const canLie = truth !== 'stronghold' && disguises.includes(truth);
  const others = disguises.filter((other) => other !== truth);
  return {
    truth: ROOM_LIKE[truth],
    rng: viewStream(run.seed, `landmark/${pointKey(chunk)}`),
    disguise: (rng) => (canLie ? { sign: ROOM_LIKE[rng.pick(others)], isElite: false } : null),
  };
}

/** Null for a chunk that this expedition has not seen from afar. */
export function sightedLandmark(situation: Situation, chunk: Point): SightedDoor | null {
  const place = wildsPlaceOf(situation.run);
  const id = pointKey(chunk);
  const sighting = place.sightings[id];
  if (!sighting) return null;
  const told = toldIn(sighting, () => subjectOf(situation, chunk, LANDMARKS), gazeOf(situation));
  const truth = ROOM_LIKE[landmarkAt(place, chunk, situation.content)];
  return { id, truth, told, sighting, isEntered: hasEntered(place, chunk) };
}

export function sightedLandmarks(situation: Situation): SightedDoor[] {
  const keys = Object.keys(wildsPlaceOf(situation.run).sightings);
  return keys.flatMap((key) => sightedLandmark(situation, pointOfKey(key)) ?? []);
}

/** Those at the ends of the four trails. */
export function landmarksAtHand(situation: Situation): SightedDoor[] {
  const { chunk } = wildsPlaceOf(situation.run);
  return HEADINGS.flatMap((heading) => sightedLandmark(situation, moved(chunk, heading)) ?? []).filter(
    ({ isEntered }) => !isEntered,
  );
}

/** Whether this chunk's landmark is of this type, and lay behind a lie that was caught. */
export function wasCaughtHere({ place, chunk }: CurrentChunk, type: RoomType): boolean {
  return ROOM_LIKE[chunk.landmark] === type && wasCaught(place.sightings[pointKey(chunk.at)]);
}

export function saveSighting(step: Step, key: string, sighting: Sighting): void {
  const { sightings } = wildsPlaceOf(step.run);
  step.run = withPlace(step.run, { sightings: { ...sightings, [key]: { ...sightings[key], ...sighting } } });
}

/** Records each chunk whose landmark is seen for the first time, and each that clear sight now unmasks. */
export function sightLandmarks(step: Step, chunks: readonly Point[], quality: Sight): void {
  const place = wildsPlaceOf(step.run);
  const sightings = { ...place.sightings };
  for (const chunk of chunks.filter((each) => !hasEntered(place, each))) {
    const key = pointKey(chunk);
    const known = sightings[key];
    if (known && quality === 'clear') sightings[key] = unmasked(known);
    sightings[key] ??= {
      ...firstSighting(subjectOf(step, chunk, DISGUISES), quality, gazeOf(step)),
      ...landmarkToKeep(worldOf(place, step.content), chunk),
    };
  }
  step.run = withPlace(step.run, { sightings });
}

export function scanHorizon(step: Step): void {
  const { chunk, sightings } = wildsPlaceOf(step.run);
  const quality = sightOf(step);
  const seenBefore = quality === 'clear' ? Object.keys(sightings).map(pointOfKey) : [];
  sightLandmarks(step, [...pointsIn(squareAround(chunk, NEIGHBOURS)), ...seenBefore], quality);
}
