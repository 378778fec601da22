import type { SignFaceView } from '../../../src-shared/views/floor-map';
import type { Deceit } from '../../../src-shared/views/run-end';
import { t } from '../../../src-shared/words';
import { against, liesAmong, type SightedDoor } from '../../core/dread';
import { sentences } from '../wording';
import { describeWitness, type DoorWords, presentWitnesses } from './witnesses';

/** The witnesses that were against a door's sign. A save of format 1 had shown none. */
function dissent({ sighting: { told } }: SightedDoor, words: DoorWords): string[] {
  const shown = presentWitnesses(told?.witnesses, words);
  if (!told?.witnesses || !shown) return [];
  return against(told.sign, told.witnesses).map((sense) => describeWitness(sense, shown));
}

/** The reckoning's lines for one door: what was untrue of it, and what gave that away. */
export function deceitsAt(
  door: SightedDoor,
  { told, truth }: { readonly told: SignFaceView; readonly truth: SignFaceView },
  words: DoorWords,
): Deceit[] {
  const roomId = door.id;
  const witnesses = dissent(door, words);
  const [lie] = liesAmong([door]);
  if (lie) {
    const text = t('Dread promised {lie}. It was {truth}.', { lie: told.label, truth: truth.label });
    const flaw = witnesses.length > 0 ? sentences(...witnesses) : null;
    return [{ roomId, kind: 'door', fate: lie.fate, text, flaw }];
  }
  const deceits: Deceit[] = witnesses.map((witness) => ({
    roomId,
    kind: 'witness',
    fate: null,
    text: sentences(
      t('The sign of {truth} was true, and one witness false.', { truth: truth.label }),
      door.sighting.test?.result === 'wrongCall' && t('You called it a lie.'),
    ),
    flaw: witness,
  }));
  if (told.mark === null) return deceits;
  const text = t('Dread hid {truth}.', { truth: truth.label });
  return [...deceits, { roomId, kind: 'hidden', fate: null, text, flaw: null }];
}
