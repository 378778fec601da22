import { findCarried, type Hero } from '../../core/items';
import { step } from '../../core/run';
import type { ItemCommand } from '../../core/run/commands';
import type { Telling } from '../telling';
import { warnings } from '../wording';

/** What moving an item would cost. No chance is involved, so the rules themselves are asked. */
export function gearWarning({ run, content }: Telling, command: ItemCommand): string | null {
  const outcome = step(run, command, content);
  if (!outcome.success) return null;
  const [before, after] = [run.hero, outcome.value.run.hero];
  const hasLight = (hero: Hero): boolean => findCarried(hero, content, ({ light }) => light) !== undefined;
  return warnings(
    after.health < before.health &&
      `Your health would fall from ${before.health} to ${after.health}, and changing back does not restore it.`,
    hasLight(before) &&
      !hasLight(after) &&
      'You would put down your only light. In the dark you will not find it again.',
  );
}
