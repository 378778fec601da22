import { HERO, statOf } from '../combatant';
import type { Situation, Step } from '../engine';
import { seesTruly } from './deceit';
import { keyholeCost } from './door-tests';
import { changeDread } from './gauge';
import type { Sight } from './sighting';

export function sightOf(situation: Situation): Sight {
  if (seesTruly(situation, 'truePreviews')) return 'clear';
  return statOf(situation, HERO, 'trueWitnesses') > 0 ? 'keen' : 'clouded';
}

/** Gear that sees through doors costs Dread each time that it goes on, or it could be worn for one look. */
export function payForSight(step: Step, before: Situation): void {
  const isGained = (stat: string): boolean => statOf(step, HERO, stat) > statOf(before, HERO, stat);
  if (isGained('truePreviews') || isGained('trueWitnesses') || keyholeCost(step) < keyholeCost(before))
    changeDread(step, step.content.tuning.dread.doors.sightGear, { kind: 'newSight' });
}
