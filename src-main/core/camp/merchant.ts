import { msg, phrase } from '../../../src-shared/words/message';
import type { ContentRegistry, ItemTemplate, Shelf } from '../content';
import { addCapped, createRNG, ok, type SeededRNG } from '../foundation';
import { gearTypeOf, isTool } from '../hero';
import { countOf, entryOf } from './ledger';
import type { Profile } from './profile';
import { type CampResult, refuseInCamp } from './refusal';
import { deposit, findSpare, spareCount, spendGold, withdraw } from './stash';
import { builtWorks } from './works';

export interface Ware {
  readonly item: ItemTemplate;
  readonly price: number;
  /** How many are left. */
  readonly count: number;
}

function askingPrice(item: ItemTemplate, content: ContentRegistry): number {
  const { markup, gearPremium } = content.tuning.camp.merchant;
  const premium = gearTypeOf(item) ? (gearPremium?.[item.rarity] ?? 1) : 1;
  return Math.max(1, Math.ceil(item.value * markup * premium));
}

export function sellingPrice(item: ItemTemplate, content: ContentRegistry): number {
  return Math.floor(item.value * content.tuning.camp.merchant.sellShare);
}

function stockWeight(
  item: ItemTemplate,
  content: ContentRegistry,
  usual = content.tuning.camp.merchant.rarityWeights[item.rarity],
): number {
  const isGivenFree = content.tuning.defaults.startingKit.includes(item.id);
  const isUnsaleable = isGivenFree || item.value === 0;
  const byRarity = isUnsaleable ? 0 : usual;
  return item.type === 'key' ? 0 : (item.shopWeight ?? byRarity);
}

function weightOn({ types, rarity }: Shelf, item: ItemTemplate, content: ContentRegistry): number {
  if (!types.includes(item.type)) return 0;
  if (rarity === undefined) return stockWeight(item, content);
  return item.rarity === rarity ? stockWeight(item, content, 1) : 0;
}

export function mayBeStocked(item: ItemTemplate, content: ContentRegistry): boolean {
  const added = content.all('work').flatMap(({ gives }) => gives.shelves);
  return [...content.tuning.camp.merchant.shelves, ...added].some(
    (shelf) => weightOn(shelf, item, content) > 0,
  );
}

function fillShelf(shelf: Shelf, rng: SeededRNG, content: ContentRegistry): ItemTemplate[] {
  const weightOf = (item: ItemTemplate): number => weightOn(shelf, item, content);
  let candidates = content.all('item').filter((item) => weightOf(item) > 0);
  const chosen: ItemTemplate[] = [];
  while (chosen.length < shelf.offers && candidates.length > 0) {
    const item = rng.weighted(candidates, weightOf);
    chosen.push(item);
    candidates = candidates.filter((other) => other !== item);
  }
  return chosen;
}

function replicas(profile: Profile, content: ContentRegistry): ItemTemplate[] {
  const types = builtWorks(profile, content).flatMap(({ gives }) => gives.replicas);
  return content
    .all('item')
    .filter((item) => types.includes(item.type) && profile.recovered.includes(item.id))
    .filter((item) => stockWeight(item, content, 1) > 0);
}

/** The stock follows from the profile's seed and its count of runs, so that restarting never changes it. */
export function wares(profile: Profile, content: ContentRegistry): Ware[] {
  const { staples, shelves } = content.tuning.camp.merchant;
  const rng = createRNG(profile.seed).stream(`merchant/${profile.trade.restocks}`);
  const copiesOf = new Map<ItemTemplate, number>();
  const stock = (item: ItemTemplate | undefined, copies: number): void => {
    if (item) copiesOf.set(item, (copiesOf.get(item) ?? 0) + copies);
  };

  for (const { item, copies } of staples) stock(content.find('item', item), copies);
  const stockShelves = (each: readonly Shelf[], stream: SeededRNG): void =>
    each.forEach((shelf, index) => {
      for (const item of fillShelf(shelf, stream.stream(`${index}`), content)) stock(item, shelf.copies);
    });
  stockShelves(shelves, rng);
  for (const { id, gives } of builtWorks(profile, content)) stockShelves(gives.shelves, rng.stream(id));
  for (const item of replicas(profile, content)) stock(item, 1);
  return [...copiesOf].map(([item, copies]) => ({
    item,
    price: askingPrice(item, content),
    count: Math.max(0, copies - countOf(profile.trade.bought, item.id)),
  }));
}

/** What was sold since the last run, each at the price that it fetched. */
export function soldWares(profile: Profile, content: ContentRegistry): Ware[] {
  const { sold } = profile.trade;
  const ids = sold.map(({ id }) => id);
  return sold.flatMap(({ id, price }, index) => {
    const item = content.find('item', id);
    return item && ids.indexOf(id) === index ? [{ item, price, count: countOf(ids, id) }] : [];
  });
}

export function payFor(profile: Profile, { item, price, count }: Ware): CampResult<Profile> {
  if (count === 0) return refuseInCamp('NOT_FOR_SALE', msg('Sold out until after your next run.'));
  const paid = spendGold(profile, price);
  return paid.success ? ok(deposit(paid.value, item)) : paid;
}

function purchase(profile: Profile, itemId: string, onOffer: readonly Ware[]): CampResult<Profile> {
  const ware = onOffer.find(({ item }) => item.id === itemId);
  return ware
    ? payFor(profile, ware)
    : refuseInCamp('NOT_FOR_SALE', phrase('The merchant has no "{item}".', { item: itemId }));
}

export function buyItem(profile: Profile, itemId: string, content: ContentRegistry): CampResult<Profile> {
  const paid = purchase(profile, itemId, wares(profile, content));
  if (!paid.success) return paid;
  return ok({ ...paid.value, trade: { ...profile.trade, bought: [...profile.trade.bought, itemId] } });
}

export function buyBackItem(profile: Profile, itemId: string, content: ContentRegistry): CampResult<Profile> {
  const paid = purchase(profile, itemId, soldWares(profile, content));
  if (!paid.success) return paid;
  const sale = entryOf(profile.trade.sold, itemId);
  const sold = profile.trade.sold.filter((each) => each !== sale);
  return ok({ ...paid.value, trade: { ...profile.trade, sold } });
}

function sell(profile: Profile, item: ItemTemplate, content: ContentRegistry): Profile {
  const price = sellingPrice(item, content);
  const trade = { ...profile.trade, sold: [...profile.trade.sold, { id: item.id, price }] };
  return { ...withdraw(profile, item.id), gold: addCapped(profile.gold, price), trade };
}

export function sellItem(profile: Profile, itemId: string, content: ContentRegistry): CampResult<Profile> {
  const item = findSpare(profile, itemId, content);
  return item.success ? ok(sell(profile, item.value, content)) : item;
}

/** What the stash holds that is good only for selling, once for each copy. */
export function spareValuables(profile: Profile, content: ContentRegistry): ItemTemplate[] {
  return profile.stash.flatMap(({ id }) => {
    const item = content.find('item', id);
    return item?.type === 'valuable' && !isTool(item, content)
      ? Array.from({ length: spareCount(profile, id) }, () => item)
      : [];
  });
}

export function sellValuables(profile: Profile, content: ContentRegistry): CampResult<Profile> {
  const valuables = spareValuables(profile, content);
  if (valuables.length === 0)
    return refuseInCamp('ITEM_NOT_FOUND', msg('The stash has no valuables to spare.'));
  return ok(valuables.reduce((seller, item) => sell(seller, item, content), profile));
}

export function restock(profile: Profile): Profile {
  return { ...profile, trade: { restocks: profile.trade.restocks + 1, bought: [], sold: [] } };
}

/** The least that a built work asks, or null while none can call for new stock. */
export function restockPrice(profile: Profile, content: ContentRegistry): number | null {
  const prices = builtWorks(profile, content).flatMap(({ gives }) => gives.restockPrice ?? []);
  return prices.length > 0 ? Math.min(...prices) : null;
}

/** What was sold can still be bought back. */
export function buyRestock(profile: Profile, content: ContentRegistry): CampResult<Profile> {
  const price = restockPrice(profile, content);
  if (price === null) return refuseInCamp('NOT_BUILT', msg('Nothing in camp can call for new stock.'));
  const paid = spendGold(profile, price);
  return paid.success
    ? ok({ ...paid.value, trade: { ...restock(profile).trade, sold: profile.trade.sold } })
    : paid;
}
