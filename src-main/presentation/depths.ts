import type { Badge } from '../../src-shared/views/parts';
import { t } from '../../src-shared/words';
import { depthTerms, type DepthTerms } from '../core/content';
import { emblem } from './art';
import type { ViewContext } from './view-context';
import { labelled, percent, sentences } from './wording';

/** Empty for a depth that pays nothing more. */
export function describeDepthPay({ loot: { gold, rarity } }: DepthTerms): string {
  return sentences(
    gold > 0 && t('Loot holds {share} more gold.', { share: percent(gold) }),
    rarity > 0 &&
      t('{share} of items are a step rarer, where the floor allows it.', { share: percent(rarity) }),
  );
}

/** One badge for all the rules, since there may be ten. */
export function depthBadges({ run, content }: ViewContext): Badge[] {
  if (!run.depth) return [];
  const terms = depthTerms(run, content);
  const rules = terms.rules.map(({ name, description }) => labelled(name, description));
  const explanation = [...rules, describeDepthPay(terms)].filter(Boolean).join('\n');
  const label = t('Depth {depth}', { depth: run.depth });
  return [{ id: 'depth', label, explanation, art: emblem('3d-stairs'), tone: 'dread' }];
}
