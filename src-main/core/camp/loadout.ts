import { msg, phrase } from '../../../src-shared/words/message';
import { type ContentRegistry, kitOfHero } from '../content';
import { worthOf } from '../dread';
import { ok } from '../foundation';
import { broughtItems, type ItemInstance, type Outfit, outfitHero } from '../hero';
import { chosenFavours, favouredItems, favourLimit, offeredFavours } from './favours';
import { chosenHero } from './heroes';
import type { Profile } from './profile';
import { type CampResult, refuseInCamp } from './refusal';
import { findSpare } from './stash';

/** What is packed, as it is handed to a run. */
export function packedItems(profile: Profile): ItemInstance[] {
  return broughtItems(profile.loadout);
}

export function wagerOf(profile: Profile, content: ContentRegistry): number {
  return worthOf(packedItems(profile), content);
}

/** The hero as they would set out for a dungeon that has no kit of its own. */
export function usualOutfit(profile: Profile, content: ContentRegistry): Outfit {
  const { id } = chosenHero(profile, content);
  return outfitHero(
    id,
    [...favouredItems(profile, content), ...kitOfHero(id, content)],
    packedItems(profile),
    content,
  );
}

function ifItFits(profile: Profile, content: ContentRegistry): CampResult<Profile> {
  const fits = usualOutfit(profile, content).overflow.every(({ kit }) => kit);
  return fits ? ok(profile) : refuseInCamp('BAG_FULL', msg('The bag is full.'));
}

export function packItem(profile: Profile, itemId: string, content: ContentRegistry): CampResult<Profile> {
  const item = findSpare(profile, itemId, content);
  if (!item.success) return item;

  // The first of a slot is the one that is worn, and that should be the latest choice.
  return ifItFits({ ...profile, loadout: [itemId, ...profile.loadout] }, content);
}

/** Takes a favour, in place of the earliest where there is no room for both, or gives it up. */
export function toggleFavour(
  profile: Profile,
  favourId: string,
  content: ContentRegistry,
): CampResult<Profile> {
  if (!offeredFavours(profile, content).includes(favourId))
    return refuseInCamp('NOT_BUILT', phrase('Nothing in camp offers "{id}".', { id: favourId }));
  const chosen = chosenFavours(profile, content);
  if (chosen.includes(favourId)) return ok({ ...profile, favours: chosen.filter((id) => id !== favourId) });
  return ifItFits(
    { ...profile, favours: [favourId, ...chosen].slice(0, favourLimit(profile, content)) },
    content,
  );
}

export function unpackItem(profile: Profile, itemId: string): CampResult<Profile> {
  const index = profile.loadout.lastIndexOf(itemId);
  if (index < 0) return refuseInCamp('ITEM_NOT_FOUND', phrase('No "{item}" is packed.', { item: itemId }));
  return ok({ ...profile, loadout: profile.loadout.toSpliced(index, 1) });
}

/** Packs each of the items that can be packed, in place of what was. The rest stay in the stash. */
export function repack(profile: Profile, itemIds: readonly string[], content: ContentRegistry): Profile {
  return itemIds.reduceRight<Profile>(
    (packing, itemId) => {
      const packed = packItem(packing, itemId, content);
      return packed.success ? packed.value : packing;
    },
    { ...profile, loadout: [] },
  );
}
