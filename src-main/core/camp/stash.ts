import { phrase } from '../../../src-shared/words/message';
import type { ContentRegistry, ItemTemplate } from '../content';
import { ok } from '../foundation';
import { countOf, enter, entryOf } from './ledger';
import type { Profile, Stack, StashedItem } from './profile';
import { type CampResult, refuseInCamp } from './refusal';

export function mergeStacks(kept: Stack, added: Stack): Stack {
  return { ...added, count: kept.count + added.count };
}

export function deposit(profile: Profile, { id, name }: StashedItem): Profile {
  return { ...profile, stash: enter(profile.stash, { id, name, count: 1 }, mergeStacks) };
}

export function withdraw(profile: Profile, itemId: string): Profile {
  const stash = profile.stash
    .map((stack) => (stack.id === itemId ? { ...stack, count: stack.count - 1 } : stack))
    .filter(({ count }) => count > 0);
  return { ...profile, stash };
}

export function spendGold(profile: Profile, price: number): CampResult<Profile> {
  return price > profile.gold
    ? refuseInCamp('NOT_ENOUGH_GOLD', phrase('You are {gold} gold short.', { gold: price - profile.gold }))
    : ok({ ...profile, gold: profile.gold - price });
}

/** How many are in the stash and not packed. */
export function spareCount(profile: Profile, itemId: string): number {
  return (entryOf(profile.stash, itemId)?.count ?? 0) - countOf(profile.loadout, itemId);
}

/** An item that may be packed or sold. */
export function findSpare(
  profile: Profile,
  itemId: string,
  content: ContentRegistry,
): CampResult<ItemTemplate> {
  const stack = entryOf(profile.stash, itemId);
  if (!stack || spareCount(profile, itemId) < 1) {
    return refuseInCamp(
      'ITEM_NOT_FOUND',
      phrase('The stash has no "{item}" to spare.', { item: stack?.name ?? itemId }),
    );
  }
  const item = content.find('item', itemId);
  if (!item)
    return refuseInCamp(
      'ITEM_UNUSABLE',
      phrase('{item} waits for its pack to return.', { item: stack.name }),
    );
  // Only a pack's update can put a key here. Keys are never banked, so taking one along would lose it.
  if (item.type === 'key')
    return refuseInCamp(
      'ITEM_UNUSABLE',
      phrase('{item} is a key, and stays where it is.', { item: item.name }),
    );
  return ok(item);
}
