import { findCarried } from '../core/hero';
import type { ViewContext } from './view-context';

/** What a carried item does while a monster is near. Dread has no hold on it. */
export function glowOf({ run, content }: ViewContext): string | null {
  const item = findCarried(run.hero, content, ({ glow }) => glow !== undefined);
  return item ? (content.get('item', item.templateId).glow ?? null) : null;
}
