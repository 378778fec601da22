import { type DoorLie, liesAmong } from '../dread';
import type { Situation } from './command-rule';
import { rulesOf } from './places';

export interface DoorRecord {
  readonly lies: readonly DoorLie[];
  readonly wrongCalls: number;
}

/** The lies that doors have told in a run, which may be over. It holds the truth, and so is not for a run's view. */
export function doorLiesOf({ run, content }: Situation): DoorRecord {
  const place = run.place ?? run.ending?.lastPlace;
  const doors = place ? rulesOf(place).sightedDoors({ run: { ...run, place }, content }) : [];
  return {
    lies: liesAmong(doors),
    wrongCalls: doors.filter(({ sighting }) => sighting.test?.result === 'wrongCall').length,
  };
}
