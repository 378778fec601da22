import type { ContentRegistry, ItemTemplate } from '../../core/content';
import { type RunSetup, startRun } from '../../core/engine';
import { createRNG } from '../../core/foundation';
import { gearTypeOf } from '../../core/hero';
import { Glance } from '../../presentation/glance';
import { outlookOf } from './exploring/outlook';
import { savingWorth } from './worth/effects';
import { lastingWorth } from './worth/gear';

/** What bringing an item would add to the starting kit over a whole run, in points of health. */
export type Appraisal = (item: ItemTemplate) => number;

export function appraisalFor(
  place: Pick<RunSetup, 'dungeonId' | 'heroId' | 'depth'>,
  content: ContentRegistry,
): Appraisal {
  const { run } = startRun({ ...place, seed: 'appraisal', practice: true, loadout: [] }, content);
  const briefing = { content, dungeonId: place.dungeonId, rng: createRNG(run.seed) };
  const outlook = outlookOf(new Glance(run, content), briefing);
  return (item) => {
    if (gearTypeOf(item)) return lastingWorth({ kind: 'item', id: item.id }, outlook);
    return item.type === 'consumable' ? savingWorth(item, outlook) : 0;
  };
}
