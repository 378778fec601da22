import { commaList, t } from '../../../src-shared/words';
import { isTool, type ItemInstance } from '../../core/hero';
import type { ViewContext } from '../view-context';

const MOST_NAMED = 2;

/** Names the most valuable of the things that a departure would leave lying. The kit is no loss. */
export function leftBehindWarning({ content }: ViewContext, items: readonly ItemInstance[]): string | null {
  const names = items
    .filter(({ kit }) => !kit)
    .map(({ templateId }) => content.get('item', templateId))
    .sort((a, b) => Number(isTool(b, content)) - Number(isTool(a, content)) || b.value - a.value)
    .map(({ name }) => name);
  if (names.length === 0) return null;
  return t(
    '{more, plural, =0 {You would leave behind: {items}.} other {You would leave behind: {items} and # more.}}',
    { items: commaList(names.slice(0, MOST_NAMED)), more: Math.max(0, names.length - MOST_NAMED) },
  );
}
