import type { RoomType, WitnessedType } from '../../../src-shared/vocabulary';
import type { SeededRNG } from '../foundation';
import { type Gaze, ratesAt } from './deceit';
import { atFirstSight, type Sight, type Sighting, type Told } from './sighting';
import { isWitnessed, oneFalseWitness, trueWitnesses, type Witnesses, witnessesAgainst } from './witnesses';

export type Disguise = Pick<Told, 'sign' | 'isElite'>;

/** A room or a landmark, as Dread needs to know it in order to lie about it. */
export interface Subject {
  readonly truth: RoomType;
  readonly rng: SeededRNG;
  /** Null for one that is never disguised. */
  disguise(rng: SeededRNG): Disguise | null;
  /** The lie that its author wrote for it. */
  readonly seems?: WitnessedType | undefined;
  /** An authored lie is near, so that any sign may be false at any Dread. */
  readonly isAmongScripted?: boolean;
}

function witnessesOf({ truth, seems, rng }: Subject, sign: RoomType, falseShare: number): Witnesses | null {
  if (!isWitnessed(truth) || !isWitnessed(sign)) return null;
  const stream = rng.stream('witnesses');
  if (sign !== truth) return witnessesAgainst(truth, sign, seems ? 2 : 1, stream);
  return stream.chance(falseShare) ? oneFalseWitness(truth, stream) : trueWitnesses(truth, stream);
}

/** What a door tells at first sight. It has one roll, whose low end lies and whose high end hides. */
function tell(subject: Subject, sight: Sight, gaze: Gaze): Told {
  const { truth, seems, rng } = subject;
  const { wrong, hidden } = sight === 'clear' ? { wrong: 0, hidden: 0 } : ratesAt(gaze);
  const roll = seems ? 0 : rng.next();
  const wasHidden = roll >= 1 - hidden;
  const canLie = sight !== 'clear' && !wasHidden && (wrong > 0 || subject.isAmongScripted === true);

  const honest = { sign: truth, isElite: false };
  const lie = seems ? { ...honest, sign: seems } : roll < wrong ? subject.disguise(rng) : null;
  const { sign, isElite } = (canLie ? lie : null) ?? honest;
  const doubtWithLies = sight === 'keen' || wrong === 0 ? 'sign' : 'any';
  const doubt = canLie && isWitnessed(sign) ? doubtWithLies : 'none';
  // Behind a true sign, a witness is false as often as the signs that can be seen are.
  const falseShare = doubt === 'any' ? wrong / (1 - hidden) : 0;
  const witnesses = hidden < 1 ? witnessesOf(subject, sign, falseShare) : null;
  return { sign, isElite, witnesses, roll, doubt };
}

export function firstSighting(subject: Subject, sight: Sight, gaze: Gaze): Sighting {
  return { dread: gaze.dread, told: tell(subject, sight, gaze), unmasked: sight === 'clear' };
}

/** `subject` is asked for only by a sighting of format 1. */
export function toldIn(sighting: Sighting, subject: () => Subject, gaze: Gaze): Told {
  if (sighting.told) return sighting.told;
  const sight = atFirstSight(sighting).unmasked ? 'clear' : 'clouded';
  return tell(subject(), sight, { ...gaze, dread: sighting.dread });
}
