import { type LieFate, type RoomType, WITNESSED_TYPES } from '../../../src-shared/vocabulary';
import { type Gaze, ratesAt } from './deceit';
import { fateOf, type Sighting, type Told } from './sighting';
import { against, isWitnessed, type Witnesses } from './witnesses';

/** A room or a landmark that has been seen from outside: what was told of it, beside the truth. */
export interface SightedDoor {
  /** A room's id, or a chunk's `x,y`. */
  readonly id: string;
  readonly truth: RoomType;
  readonly told: Told;
  readonly sighting: Sighting;
  readonly isEntered: boolean;
}

/** All the evidence that the player has of what lies behind a door. */
export interface ShownDoor {
  readonly id: string;
  readonly sign: RoomType | 'hidden';
  readonly witnesses: Witnesses | null;
  /** Which of its witnesses can be false. */
  readonly doubt: Told['doubt'];
  /** How its truth came out after it was first seen, if it has. The sign is then the true one. */
  readonly settledBy: 'caught' | 'wrongCall' | 'keyhole' | 'trueSight' | null;
  /** The false sign that has given way to the true one. */
  readonly brokenSign: RoomType | null;
}

export function showDoor({ id, truth, told, sighting }: SightedDoor, gaze: Gaze): ShownDoor {
  const { hidden } = ratesAt(gaze);
  const witnesses = hidden < 1 ? told.witnesses : null;
  if (sighting.unmasked) {
    const settledBy = sighting.test?.result ?? (sighting.unmaskedLater ? 'trueSight' : null);
    const brokenSign = told.sign === truth ? null : told.sign;
    return { id, sign: truth, witnesses, doubt: 'none', settledBy, brokenSign };
  }
  const sign = told.roll >= 1 - hidden ? 'hidden' : told.sign;
  return { id, sign, witnesses, doubt: hidden < 1 ? told.doubt : 'none', settledBy: null, brokenSign: null };
}

/** What can lie behind a door, by its own evidence. The game never shows this: it is for tools and tests. */
export function typesBehind({ sign, witnesses, doubt }: ShownDoor): readonly RoomType[] {
  if (sign !== 'hidden' && (doubt === 'none' || !isWitnessed(sign))) return [sign];
  if (!witnesses) return WITNESSED_TYPES;
  const isAnyInDoubt = doubt === 'any';
  const allowed = WITNESSED_TYPES.filter((type) => against(type, witnesses).length <= Number(isAnyInDoubt));
  if (sign === 'hidden') return allowed;
  if (against(sign, witnesses).length === 0) return [sign];
  // A false sign leaves both of the others true.
  return allowed.filter((type) => type === sign || against(type, witnesses).length === 0);
}

export interface DoorLie extends SightedDoor {
  readonly fate: LieFate;
}

export function liesAmong(doors: readonly SightedDoor[]): DoorLie[] {
  return doors
    .filter(({ told, truth }) => told.sign !== truth)
    .map((door) => ({ ...door, fate: fateOf(door.sighting, door.isEntered ? 'walkedInto' : 'passedBy') }));
}
