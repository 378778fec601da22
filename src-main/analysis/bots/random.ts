import type { Bot, Briefing } from './bot';
import { firstOf } from './choosing';
import { isTimeToLeave } from './departure';

const RUMMAGE_CHANCE = 0.1;

/** Presses any button, but leaves only where it was told to. It goes where no sensible player would. */
export function createRandomBot(briefing: Briefing): Bot {
  const { rng } = briefing;
  return (view) => {
    const choices = view.choices();
    const wayOut = firstOf(choices, 'extract');
    const others = choices.filter(({ type }) => type !== 'extract');
    if (others.length === 0 || (wayOut && isTimeToLeave(view, briefing))) return wayOut;
    return rng.pick(rng.chance(RUMMAGE_CHANCE) ? [...others, ...view.itemActions()] : others);
  };
}
