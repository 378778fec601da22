import type { Bot, Briefing } from './bot';
import { isTimeToLeave } from './departure';
import { allOptions, isOpen, ofType } from './options';

const RUMMAGE_CHANCE = 0.1;

/** Presses any button, but leaves only where it was told to. It goes where no sensible player would. */
export function createRandomBot(briefing: Briefing): Bot {
  const { rng } = briefing;
  return (view) => {
    const options = allOptions(view.choices).filter(isOpen);
    const [wayOut] = ofType(options, 'extract');
    if (wayOut && isTimeToLeave(view, briefing)) return wayOut.command;

    const others = options.filter(({ command }) => command.type !== 'extract');
    if (others.length === 0) return wayOut?.command;
    if (rng.chance(RUMMAGE_CHANCE)) {
      const items = [...view.hero.bag, ...Object.values(view.hero.equipment)];
      others.push(...items.flatMap((item) => item?.actions ?? []).filter(isOpen));
    }
    return rng.pick(others).command;
  };
}
