// What a sensible player does in camp between two runs. Every step is one of the camp's own commands.
import { GEAR_TYPES, TRINKET_SLOTS } from '../../../src-shared/vocabulary';
import {
  applyWorksCommand,
  buyItem,
  type CampResult,
  chosenFavours,
  type Installed,
  offeredFavours,
  packItem,
  type Profile,
  sellItem,
  spareCount,
  toggleFavour,
  unbuiltWorks,
  unpackItem,
  wares,
} from '../../core/camp';
import type { ContentRegistry, ItemTemplate } from '../../core/content';
import { isTool } from '../../core/hero';
import type { Appraisal } from '../bots';

/** How many of each type are packed. As many again are kept against a death, and the rest are sold. */
const PACKED: Readonly<Partial<Record<ItemTemplate['type'], number>>> = {
  weapon: 1,
  armor: 1,
  trinket: TRINKET_SLOTS.length,
  consumable: 2,
};
const PACKED_TYPES = [...GEAR_TYPES, 'consumable'] as const;
/** In points of health: what the Dread of each coin that is wagered is taken to cost. */
const COST_OF_WAGERED_COIN = 0.1;
/** No one purchase takes more of the purse than this, so that the works get their share. */
const MOST_SPENT = 0.4;

/** A command that is refused changes nothing. */
function tried(profile: Profile, result: CampResult<Profile>): Profile {
  return result.success ? result.value : profile;
}

function spareItems(profile: Profile, content: ContentRegistry): ItemTemplate[] {
  return profile.stash.flatMap(({ id }) =>
    Array.from({ length: spareCount(profile, id) }, () => content.get('item', id)),
  );
}

/** Of each type the best, as far as they are worth their Dread. Twin trinkets cannot both be worn. */
function bestToPack(items: readonly ItemTemplate[], appraise: Appraisal): ItemTemplate[] {
  const gainOf = (item: ItemTemplate): number => appraise(item) - item.value * COST_OF_WAGERED_COIN;
  return PACKED_TYPES.flatMap((type) => {
    const ofType = items.filter((item) => item.type === type && gainOf(item) > 0);
    return (type === 'trinket' ? [...new Set(ofType)] : ofType)
      .toSorted((a, b) => gainOf(b) - gainOf(a))
      .slice(0, PACKED[type]);
  });
}

function without(items: readonly ItemTemplate[], taken: readonly ItemTemplate[]): readonly ItemTemplate[] {
  return taken.reduce((left, item) => left.toSpliced(left.indexOf(item), 1), items);
}

export function unpackAll(profile: Profile): Profile {
  return profile.loadout.reduce((each, id) => tried(each, unpackItem(each, id)), profile);
}

export function sellSurplus(profile: Profile, appraise: Appraisal, content: ContentRegistry): Profile {
  const spare = spareItems(profile, content).filter((item) => !isTool(item, content));
  const unpacked = without(spare, bestToPack(spare, appraise));
  const surplus = without(unpacked, bestToPack(unpacked, appraise));
  return surplus.reduce((seller, { id }) => tried(seller, sellItem(seller, id, content)), profile);
}

/** Buys what it would pack in place of something that it owns, the best first. */
export function buyBetter(profile: Profile, appraise: Appraisal, content: ContentRegistry): Profile {
  const onOffer = wares(profile, content).filter(
    ({ count, price }) => count > 0 && price <= profile.gold * MOST_SPENT,
  );
  return onOffer
    .toSorted((a, b) => appraise(b.item) - appraise(a.item))
    .reduce((buyer, { item, price }) => {
      const owned = spareItems(buyer, content);
      const copiesPacked = (items: readonly ItemTemplate[]): number =>
        bestToPack(items, appraise).filter((each) => each === item).length;
      const isWanted =
        price <= buyer.gold * MOST_SPENT && copiesPacked([...owned, item]) > copiesPacked(owned);
      return isWanted ? tried(buyer, buyItem(buyer, item.id, content)) : buyer;
    }, profile);
}

/** All that it can afford, the cheapest first. */
export function buildWorks(profile: Profile, installed: Installed): Profile {
  return unbuiltWorks(profile, installed.registry).reduce(
    (builder, { id }) =>
      tried(builder, applyWorksCommand(builder, { type: 'buildWork', workId: id }, installed)),
    profile,
  );
}

/** `fits` says whether the place lets so much be carried in. */
export function pack(
  profile: Profile,
  appraise: Appraisal,
  fits: (packed: Profile) => boolean,
  content: ContentRegistry,
): Profile {
  const [favour] = chosenFavours(profile, content).length > 0 ? [] : offeredFavours(profile, content);
  const favoured = favour === undefined ? profile : tried(profile, toggleFavour(profile, favour, content));
  return bestToPack(spareItems(favoured, content), appraise).reduce((packer, { id }) => {
    const packed = tried(packer, packItem(packer, id, content));
    return fits(packed) ? packed : packer;
  }, favoured);
}
