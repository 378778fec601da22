import { HERO, statOf } from '../combatant';
import type { CommandRule, PlacedSituation, Situation, Step } from '../engine';
import { NOT_HERE } from '../foundation';
import { gazeOf } from './deceit';
import { changeDread } from './gauge';
import { showDoor, type ShownDoor, type SightedDoor } from './shown-door';
import { type Sighting, unmasked, wasCaught } from './sighting';
import { isWatcherAwake } from './state';

type Result = NonNullable<Sighting['test']>['result'];

/** The rule of a command that learns the truth of one door at hand. */
function doorRule<Type extends 'callDoor' | 'keyhole'>(
  isOffered: (door: ShownDoor, situation: Situation) => boolean,
  commandFor: (doorId: string) => ReturnType<CommandRule<Type>['candidates']>[number] & { doorId: string },
  perform: (step: Step, door: SightedDoor) => void,
): CommandRule<Type> {
  const offered = (situation: PlacedSituation): SightedDoor[] =>
    situation.rules
      .doorsAtHand(situation)
      .filter((door) => isOffered(showDoor(door, gazeOf(situation)), situation));
  const named = (situation: PlacedSituation, command: object): SightedDoor | undefined =>
    offered(situation).find(({ id }) => 'doorId' in command && id === command.doorId);
  return {
    during: ['peace'],
    candidates: (situation) => offered(situation).map(({ id }) => commandFor(id)),
    check: (situation, command) => (named(situation, command) ? null : NOT_HERE),
    perform(step, command) {
      const door = named(step, command);
      if (door) perform(step, door);
    },
  };
}

function record(step: Step, { id, truth, told, sighting }: SightedDoor, result: Result): void {
  const test = { result, area: step.rules.area(step) };
  step.place.saveSighting(id, { ...unmasked(sighting), test });
  step.emit({ type: 'DOOR_TESTED', doorId: id, result, told: told.sign, truth });
}

/** The Dread that the next lie to be caught here takes away. */
function reliefForCatch(situation: PlacedSituation): number {
  const { caught, mostRelief } = situation.content.tuning.dread.doors;
  const area = situation.rules.area(situation);
  const caughtHere = situation.rules
    .sightedDoors(situation)
    .filter(({ sighting }) => wasCaught(sighting) && sighting.test?.area === area);
  return Math.max(0, Math.min(caught, mostRelief - caught * caughtHere.length));
}

function call(step: Step, door: SightedDoor): void {
  // A forecast takes both ways, whatever the witnesses prove: reading them is the player's part.
  const isFalse = step.luck.unseen(
    () => door.told.sign !== door.truth,
    () => [true, false],
  );
  const relief = reliefForCatch(step);
  record(step, door, isFalse ? 'caught' : 'wrongCall');
  if (!isFalse) {
    changeDread(step, step.content.tuning.dread.doors.wrongCall, { kind: 'wrongCall' });
    step.fire('wrongCall', HERO);
    return;
  }
  changeDread(step, -relief, { kind: 'lieCaught' });
  step.fire('lieCaught', HERO);
}

export const callDoorRule = doorRule<'callDoor'>(
  ({ sign, doubt }) => sign !== 'hidden' && doubt !== 'none',
  (doorId) => ({ type: 'callDoor', doorId }),
  call,
);

/** However it is lowered, a look is never free. */
export function keyholeCost(situation: Situation): number {
  const { keyhole } = situation.content.tuning.dread.doors;
  return Math.max(1, keyhole + statOf(situation, HERO, 'keyholeCost'));
}

export const keyholeRule = doorRule<'keyhole'>(
  // At the top of the gauge there is no Dread left to pay with.
  ({ sign, doubt }, { run }) => (sign === 'hidden' || doubt !== 'none') && !isWatcherAwake(run.dread),
  (doorId) => ({ type: 'keyhole', doorId }),
  (step, door) => {
    record(step, door, 'keyhole');
    changeDread(step, keyholeCost(step), { kind: 'keyhole' });
  },
);
