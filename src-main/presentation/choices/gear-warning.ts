import { t } from '../../../src-shared/words';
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
      t('Your health would fall from {before} to {after}, and changing back does not restore it.', {
        before: run.hero.health,
        after: health,
      }),
    hasLight(run) &&
      !outcomes.every((outcome) => hasLight(outcome.run)) &&
      t('You would put down your only light. In the dark you will not find it again.'),
  );
}
