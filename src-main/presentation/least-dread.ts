import { t } from '../../src-shared/words';
import type { Effect } from '../core/content';
import { leastDread } from '../core/dread';
import { isCost } from './cards/effect-worth';
import type { ViewContext } from './view-context';

/** Null in a place where Dread can fall to nothing. */
export function leastDreadNote({ run, content }: ViewContext): string | null {
  const least = leastDread(run, content);
  if (least > leastDread({ ...run, wager: 0 }, content))
    return t('After your wager, Dread never falls below {least}', { least });
  return least > 0 ? t('Dread never falls below {least} here', { least }) : null;
}

/** What a card that promises calm must add, to be true in this place. */
export function calmingNote(context: ViewContext, effects: readonly Effect[]): string | null {
  const calms = effects.some((effect) => effect.type === 'dread' && !isCost(effect, context.content));
  return calms ? leastDreadNote(context) : null;
}
