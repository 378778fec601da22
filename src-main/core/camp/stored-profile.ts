// The player acts on a reconciled profile. These carry what they did over to the stored one, under its own ids,
// so that a pack's passing fault or a renaming that is taken back leaves no mark.
import { countOf } from './ledger';
import type { Profile, Stack, StashedItem } from './profile';
import type { Installed } from './reconcile';
import { deposit, withdraw } from './stash';

type CurrentId = Installed['currentId'];

export interface Withdrawal {
  readonly profile: Profile;
  readonly taken: readonly StashedItem[];
}

function stackOf({ stash }: Profile, itemId: string, currentId: CurrentId): Stack | undefined {
  return stash.find(({ id }) => currentId(id) === itemId);
}

/** Takes one of each item, named as it is today, from whichever stack stores it. */
export function takeStored(stored: Profile, itemIds: readonly string[], currentId: CurrentId): Withdrawal {
  let profile = stored;
  const taken = itemIds.map((itemId) => {
    const { id, name } = stackOf(profile, itemId, currentId) ?? { id: itemId, name: itemId };
    profile = withdraw(profile, id);
    return { id, name };
  });
  return { profile, taken };
}

/** The ids of `ids` that are left once each of `others` has struck one out. */
function without(ids: readonly string[], others: readonly string[]): string[] {
  return ids.filter((id, index) => countOf(ids.slice(0, index), id) >= countOf(others, id));
}

function storePacking(stored: Profile, shown: Profile, changed: Profile, currentId: CurrentId): string[] {
  const kept = without(shown.loadout, changed.loadout).reduce<readonly string[]>((loadout, itemId) => {
    const index = loadout.findLastIndex((id) => currentId(id) === itemId);
    return loadout.toSpliced(index, 1);
  }, stored.loadout);
  const packed = without(changed.loadout, shown.loadout);
  return [...packed.map((itemId) => stackOf(stored, itemId, currentId)?.id ?? itemId), ...kept];
}

function storeTrading(stored: Profile, shown: Profile, changed: Profile, currentId: CurrentId): Profile {
  const [before, after] = [new Set(shown.trade.sold), new Set(changed.trade.sold)];
  const sales = changed.trade.sold.filter((sale) => !before.has(sale));
  const purchases = changed.trade.bought.slice(shown.trade.bought.length);
  // Reconciling keeps each sale in its place.
  const isBoughtBack = shown.trade.sold.map((sale) => !after.has(sale));

  const { profile, taken } = takeStored(
    stored,
    sales.map(({ id }) => id),
    currentId,
  );
  const gains = [
    ...purchases.map((id) => stackOf(stored, id, currentId)?.id ?? id),
    ...stored.trade.sold.filter((_, index) => isBoughtBack[index]).map(({ id }) => id),
  ].map((id) => ({ id, name: changed.stash.find((stack) => stack.id === currentId(id))?.name ?? id }));
  const sold = [
    ...stored.trade.sold.filter((_, index) => !isBoughtBack[index]),
    ...sales.map((sale, index) => ({ ...sale, id: taken[index]?.id ?? sale.id })),
  ];
  const trade = { ...stored.trade, bought: [...stored.trade.bought, ...purchases], sold };
  return { ...gains.reduce(deposit, profile), gold: changed.gold, trade };
}

/** `shown` is `stored` reconciled, and `changed` is `shown` after a trade or a change of what is packed. */
export function storeChange(
  stored: Profile,
  shown: Profile,
  changed: Profile,
  currentId: CurrentId,
): Profile {
  return {
    ...storeTrading(stored, shown, changed, currentId),
    loadout: storePacking(stored, shown, changed, currentId),
  };
}
