import { msg, phrase } from '../../../src-shared/words/message';
import type { ContentRegistry } from '../content';
import { ok } from '../foundation';
import { type ItemInstance, possessions } from '../hero';
import { packedItems } from './loadout';
import type { Profile } from './profile';
import { type Installed, reconcile } from './reconcile';
import { type CampResult, refuseInCamp } from './refusal';
import type { FinishedRun } from './run-record';
import { totalGiven } from './works';

/** What the works bring back from a death. */
export interface Salvage {
  readonly items: readonly ItemInstance[];
  readonly gold: number;
}

/** Those that the player chose, the latest choice first, and then the dearest. */
function pickKeepsakes(
  items: readonly ItemInstance[],
  profile: Profile,
  content: ContentRegistry,
): ItemInstance[] {
  const chosen = profile.keepsakes ?? [];
  const rank = ({ templateId }: ItemInstance): number =>
    chosen.includes(templateId) ? chosen.indexOf(templateId) : chosen.length;
  const worth = ({ templateId }: ItemInstance): number => content.find('item', templateId)?.value ?? 0;
  return items
    .toSorted((a, b) => rank(a) - rank(b) || worth(b) - worth(a))
    .slice(0, totalGiven('keepsakes', profile, content));
}

/** Of what is packed, the ids of what a death would not take. */
export function packedKeepsakes(profile: Profile, content: ContentRegistry): string[] {
  return pickKeepsakes(packedItems(profile), profile, content).map(({ templateId }) => templateId);
}

export function chooseKeepsake(
  profile: Profile,
  itemId: string,
  content: ContentRegistry,
): CampResult<Profile> {
  const room = totalGiven('keepsakes', profile, content);
  if (room === 0) return refuseInCamp('NOT_BUILT', msg('Nothing in camp can save an item from a death.'));
  if (!profile.loadout.includes(itemId))
    return refuseInCamp('ITEM_NOT_FOUND', phrase('No "{item}" is packed.', { item: itemId }));
  const keepsakes = new Set([itemId, ...packedKeepsakes(profile, content)]);
  return ok({ ...profile, keepsakes: [...keepsakes].slice(0, room) });
}

/** Only what was packed and is still carried can be saved, or giving up would be a free way out for a find. */
export function savedFromDeath(
  stored: Profile,
  { run: { hero }, setup }: Pick<FinishedRun, 'run' | 'setup'>,
  installed: Installed,
): Salvage {
  const profile = reconcile(stored, installed);
  const { registry, currentId } = installed;
  const carried = possessions(hero);
  const packed = setup.loadout.filter(({ id }) => carried.some((item) => item.id === id));
  const renamed = packed.map((item) => ({ ...item, templateId: currentId(item.templateId) }));
  const kept = pickKeepsakes(renamed, profile, registry);
  return {
    items: packed.filter(({ id }) => kept.some((item) => item.id === id)),
    gold: Math.floor(hero.gold * Math.min(1, totalGiven('goldKept', profile, registry))),
  };
}
