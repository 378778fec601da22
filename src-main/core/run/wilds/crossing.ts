import type { ContentRegistry } from '../../content/registry';
import { type RoomType, valueForFloor } from '../../foundation';
import {
  dangerDepth,
  floorAtDepth,
  type Heading,
  type Landmark,
  moved,
  OPPOSITE,
  type Point,
  pointKey,
} from '../../overworld';
import { advance, dreadToAdvance } from '../advance';
import { dreadPerTurn } from '../origin';
import type { Step } from '../place-rules';
import type { RunState } from '../state';
import { spendTurns } from '../vitals';
import { liftFog } from './outlook';
import { localeOf, wildsPlaceOf, withPlace, withVisit, worldOf } from './whereabouts';

/** A run's route lists rooms, and a chunk counts as the room that its landmark is most like. */
export const ROOM_LIKE: Readonly<Record<Landmark, RoomType>> = {
  stronghold: 'treasure',
  shelter: 'rest',
  event: 'event',
  lair: 'combat',
  nothing: 'passage',
};

/** What it costs this hero to enter a chunk. One that this expedition has been in costs only a turn. */
export function dreadToEnter(run: RunState, chunk: Point, content: ContentRegistry): number {
  const place = wildsPlaceOf(run);
  if (pointKey(chunk) in place.visits) return dreadPerTurn(content.get('wilds', place.wildsId), content);
  return dreadToAdvance(run.hero, dreadPerChunk(run, chunk, content), content);
}

export function crossBorder(step: Step, heading: Heading): void {
  const place = wildsPlaceOf(step.run);
  const next = worldOf(place, step.content).chunkAt(moved(place.chunk, heading));
  enterChunk(step, next.at, next.gates[OPPOSITE[heading]]);
  step.emit({ type: 'WALKED', direction: heading });
}

export function enterChunk(step: Step, chunk: Point, at: Point): void {
  const isNew = !(pointKey(chunk) in wildsPlaceOf(step.run).visits);
  step.run = withPlace(step.run, { chunk, at, behind: [] });
  if (isNew) {
    beginVisit(step);
    advance(step, dreadPerChunk(step.run, chunk, step.content), { kind: 'distance' });
  } else {
    lookAbout(step);
    spendTurns(step, 1);
  }
}

export function beginVisit(step: Step): void {
  step.run = withVisit(step.run, () => ({}));
  const { chunk, floor } = localeOf(step.run, step.content);
  step.emit({
    type: 'ROOM_ENTERED',
    roomId: pointKey(chunk.at),
    roomType: ROOM_LIKE[chunk.landmark],
    floor,
    firstVisit: true,
  });
  lookAbout(step);
}

function lookAbout(step: Step): void {
  for (const text of liftFog(step)) step.emit({ type: 'NARRATED', text });
}

function dreadPerChunk(run: RunState, chunk: Point, content: ContentRegistry): number {
  const wilds = content.get('wilds', wildsPlaceOf(run).wildsId);
  const floor = floorAtDepth(dangerDepth(chunk, wilds), wilds);
  return wilds.dread?.perRoom ?? valueForFloor(content.tuning.dread.perRoomByFloor, floor);
}
