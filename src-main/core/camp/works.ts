import { msg, phrase } from '../../../src-shared/words/message';
import type { Benefits, ContentRegistry, WorkTemplate } from '../content';
import { ok, sum } from '../foundation';
import type { Profile } from './profile';
import { type CampResult, refuseInCamp } from './refusal';
import { spareCount, spendGold, withdraw } from './stash';
import { isOpen } from './unlocks';

export function isBuilt({ works = [] }: Profile, workId: string): boolean {
  return works.includes(workId);
}

/** A work that a pack disables is not in the camp, and is there again when the pack goes. */
export function builtWorks(profile: Profile, content: ContentRegistry): WorkTemplate[] {
  return content.all('work').filter(({ id }) => isBuilt(profile, id));
}

/** The cheapest first. */
export function unbuiltWorks(profile: Profile, content: ContentRegistry): WorkTemplate[] {
  return content
    .all('work')
    .filter(({ id }) => !isBuilt(profile, id))
    .toSorted((a, b) => a.gold - b.gold);
}

/** What all the built works give of one benefit that adds up. */
export function totalGiven(
  benefit: keyof Pick<Benefits, 'extraFavours' | 'keepsakes' | 'goldKept' | 'contracts'>,
  profile: Profile,
  content: ContentRegistry,
): number {
  return sum(builtWorks(profile, content).map(({ gives }) => gives[benefit]));
}

export function lackingMaterials({ materials }: WorkTemplate, profile: Profile): WorkTemplate['materials'] {
  return materials.filter(({ item, count }) => spareCount(profile, item) < count);
}

/** Once for each copy. */
export function materialIds({ materials }: WorkTemplate): string[] {
  return materials.flatMap(({ item, count }) => Array.from({ length: count }, () => item));
}

export function buildWork(profile: Profile, workId: string, content: ContentRegistry): CampResult<Profile> {
  const work = content.find('work', workId);
  if (!work || work.disabled)
    return refuseInCamp('UNKNOWN_WORK', phrase('No loaded pack has a work "{id}".', { id: workId }));
  if (isBuilt(profile, work.id)) return refuseInCamp('ALREADY_BUILT', msg('It is built already.'));
  if (!isOpen(work, profile))
    return refuseInCamp('WORK_LOCKED', phrase('{work} cannot be built yet.', { work: work.name }));

  const [lacking] = lackingMaterials(work, profile);
  if (lacking) {
    const item = content.get('item', lacking.item).name;
    return refuseInCamp('ITEM_NOT_FOUND', phrase('The stash has too little {item}.', { item }));
  }
  const paid = spendGold(profile, work.gold);
  if (!paid.success) return paid;
  return ok({
    ...materialIds(work).reduce(withdraw, paid.value),
    works: [...(profile.works ?? []), work.id],
  });
}
