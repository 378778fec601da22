import { RUN_COMMAND_TYPES, type RunCommand } from '../../../src-shared/commands/run';
import { fightOf } from '../../core/combatant';
import type { Glance } from '../../presentation/glance';
import type { Bot, Briefing } from './bot';
import { isTimeToLeave } from './departure';

const RUMMAGE_CHANCE = 0.1;
const RUMMAGING: readonly RunCommand['type'][] = ['use', 'equip', 'unequip', 'drop'];
/** The ways to end a run, and the clicks on a map, which would drown out the buttons. */
const SHUNNED: readonly RunCommand['type'][] = [
  'extract',
  'abandon',
  'backtrack',
  'walk',
  'travel',
  'callDoor',
  'keyhole',
];

/** The commands behind the view's buttons, but for those that end the run or belong to the bag. */
export function buttonsIn(view: Glance): RunCommand[] {
  const isFighting = fightOf(view.shown.run) !== null;
  const types = RUN_COMMAND_TYPES.filter(
    (type) => !SHUNNED.includes(type) && (isFighting || !RUMMAGING.includes(type)),
  );
  const buttons = types.flatMap((type): RunCommand[] => view.legal(type));
  if (view.room || view.shown.run.encounter) return buttons;
  const trips = view.land().sights.map(({ at }): RunCommand => ({ type: 'travel', to: at }));
  return [...buttons, ...trips.filter((trip) => view.allows(trip))];
}

/** Presses any button, but leaves only where it was told to. It goes where no sensible player would. */
export function createRandomBot(briefing: Briefing): Bot {
  const { rng } = briefing;
  return (view) => {
    const [wayOut] = view.legal('extract');
    const buttons = buttonsIn(view);
    if (buttons.length === 0 || (wayOut && isTimeToLeave(view, briefing))) return wayOut;
    const rummaging = rng.chance(RUMMAGE_CHANCE)
      ? RUMMAGING.flatMap((type): RunCommand[] => view.legal(type))
      : [];
    return rng.pick([...buttons, ...rummaging]);
  };
}
