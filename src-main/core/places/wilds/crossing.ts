import type { Heading, Point } from '../../../../src-shared/commands/wilds';
import { HERO } from '../../combatant';
import { advance, spendTurns } from '../../dread';
import type { Situation, Step } from '../../engine';
import { valueForFloor } from '../../foundation';
import { currentChunkOf, landmarkToKeep, wildsPlaceOf, withPlace, withVisit, worldOf } from './current-chunk';
import { isHome } from './land/danger';
import { moved, OPPOSITE, pointKey } from './land/geometry';
import { ROOM_LIKE } from './landmarks';
import { noticeNews } from './outlook';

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
    advance(step, dreadPerChunk(step), { kind: 'distance' });
    step.fire('roomEntered', HERO);
  } else {
    lookAbout(step);
    spendTurns(step, 1);
  }
}

/** Setting out from a far waystone costs what stepping through to it would. */
export function setOut(step: Step): void {
  const { chunk, at } = wildsPlaceOf(step.run);
  if (isHome(chunk)) {
    beginVisit(step);
    step.fire('roomEntered', HERO);
  } else enterChunk(step, chunk, at);
}

function beginVisit(step: Step): void {
  const { world, chunk, floor } = currentChunkOf(step.run, step.content);
  step.run = withVisit(step.run, () => landmarkToKeep(world, chunk.at));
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
  step.update({ floor: currentChunkOf(step.run, step.content).floor });
  noticeNews(step);
}

function dreadPerChunk({ run, content }: Situation): number {
  const wilds = content.get('wilds', wildsPlaceOf(run).wildsId);
  return wilds.dread?.perRoom ?? valueForFloor(content.tuning.dread.perRoomByFloor, run.floor);
}
