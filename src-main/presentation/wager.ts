import type { Badge } from '../../src-shared/views/parts';
import { t } from '../../src-shared/words';
import type { ContentRegistry } from '../core/content';
import { mightOfWager } from '../core/dread';
import { emblem } from './art';
import { leastDreadNote } from './least-dread';
import type { ViewContext } from './view-context';
import { percent, sentences } from './wording';

export function describeMight(wager: number, content: ContentRegistry): string | null {
  const added = mightOfWager(wager, content) - 1;
  return added > 0 ? t('Elites and greater foes are {share} stronger.', { share: percent(added) }) : null;
}

export function wagerBadges(context: ViewContext): Badge[] {
  const { wager } = context.run;
  if (!wager || !context.content.tuning.dread.wager) return [];
  const explanation = sentences(
    t('Things worth {worth} gold came in with you, or were taken back from a shade.', { worth: wager }),
    leastDreadNote(context),
    describeMight(wager, context.content),
  );
  const label = t('Wager {worth}', { worth: wager });
  return [{ id: 'wager', label, explanation, art: emblem('crown-coin'), tone: 'dread' }];
}
