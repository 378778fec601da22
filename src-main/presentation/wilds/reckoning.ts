import type { Point } from '../../../src-shared/commands/wilds';
import type { ReckonedFloor } from '../../../src-shared/views/run-end';
import type { ChunkMap, LandmarkSign } from '../../../src-shared/views/wilds';
import { msg, t } from '../../../src-shared/words';
import { type CurrentChunk, pointKey, pointOfKey } from '../../core/places/wilds';
import type { ViewContext } from '../view-context';
import { chartChunk } from './chunk-map';
import { firstSign, signFromAfar, trueSign } from './signs';

const LIES = {
  found: msg('Dread promised {lie}. You found {truth}.'),
  passed: msg('Dread promised {lie}. You passed by {truth}.'),
  unmasked: msg('Dread promised {lie}. True sight showed {truth}.'),
};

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

  const deceits = chunks.flatMap((chunk): ReckonedFloor['deceits'] => {
    const [told, { label }, roomId] = [toldSign(chunk), trueSign(context, chunk), pointKey(chunk)];
    if (told.label === label) return [];
    if (told.mark !== null)
      return [{ roomId, kind: 'hidden', text: t('Dread hid {truth}.', { truth: label }) }];
    const deed = roomId in visits ? LIES.found : LIES.passed;
    const text = t(sightings[roomId]?.unmasked ? LIES.unmasked : deed, { lie: told.label, truth: label });
    return [{ roomId, kind: 'lie', text }];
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
