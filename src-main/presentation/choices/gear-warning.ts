import type { Forecast, RunState } from '../../core/engine';
import { findCarried } from '../../core/hero';
import type { ViewContext } from '../view-context';
import { warnings } from '../wording';

/** What moving an item would cost. */
export function gearWarning(
  { run, content }: ViewContext,
  { health: [health], outcomes }: Forecast,
): string | null {
  const hasLight = ({ hero }: RunState): boolean =>
    findCarried(hero, content, ({ light }) => light) !== undefined;
  return warnings(
    health < run.hero.health &&
      `Your health would fall from ${run.hero.health} to ${health}, and changing back does not restore it.`,
    hasLight(run) &&
      !outcomes.every((outcome) => hasLight(outcome.run)) &&
      'You would put down your only light. In the dark you will not find it again.',
  );
}
