import type { Point } from '../../../src-shared/commands/wilds';
import type { ReckonedFloor } from '../../../src-shared/views/run-end';
import type { ChunkMap, LandmarkSign } from '../../../src-shared/views/wilds';
import { type CurrentChunk, pointKey, pointOfKey, sightedLandmark } from '../../core/places/wilds';
import { deceitsAt } from '../doors';
import type { ViewContext } from '../view-context';
import { chartChunk } from './chunk-map';
import { landmarkWords } from './evidence';
import { firstSign, signFromAfar, trueSign } from './signs';

/** The chunks that this expedition entered or sighted, as they were told and as they are. */
export function reckonWilds(context: ViewContext, current: CurrentChunk): ReckonedFloor[] {
  const { visits, sightings } = current.place;
  const chunks = Object.keys({ ...visits, ...sightings }).map(pointOfKey);
  const toldSign = (chunk: Point): LandmarkSign => {
    const first = firstSign(context, chunk);
    if (first.label !== trueSign(context, chunk).label) return first;
    const key = pointKey(chunk);
    return signFromAfar(context, chunk, visits[key]?.dread ?? sightings[key]?.dread ?? 0);
  };
  const mapOf = (signOf: (chunk: Point) => LandmarkSign): ChunkMap => ({
    kind: 'chunks',
    chunks: chunks.map((chunk) => chartChunk(current, chunk, signOf(chunk))),
  });

  const deceits = chunks.flatMap((chunk) => {
    const door = sightedLandmark(context, chunk);
    const signs = { told: toldSign(chunk), truth: trueSign(context, chunk) };
    return door ? deceitsAt(door, signs, landmarkWords(context)) : [];
  });
  return [
    {
      floor: current.floor,
      told: mapOf(toldSign),
      truth: mapOf((chunk) => trueSign(context, chunk)),
      deceits,
    },
  ];
}
