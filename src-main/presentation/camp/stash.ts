import type { LoadoutView, StackView } from '../../../src-shared/views/camp';
import type { ItemView, Option } from '../../../src-shared/views/parts';
import { EQUIPMENT_SLOTS, GEAR_TYPES, RARITIES } from '../../../src-shared/vocabulary';
import { andList, msg, packText, t } from '../../../src-shared/words';
import {
  chooseKeepsake,
  packedKeepsakes,
  packItem,
  type Profile,
  spareCount,
  type Stack,
  totalGiven,
  wagerOf,
} from '../../core/camp';
import type { Hero } from '../../core/combatant';
import type { ContentRegistry, ItemTemplate } from '../../core/content';
import { type ItemInstance, gearTypeOf } from '../../core/hero';
import { emblem } from '../art';
import { presentItem } from '../item';
import { sentences, theName } from '../wording';
import type { PackNamer } from './dungeons';
import { favourChoices } from './favours';
import { campOption } from './option';
import { describeWager } from './stakes';

export interface Outfitting {
  readonly profile: Profile;
  readonly content: ContentRegistry;
  /** As they would set out. Every item in camp is compared with what they wear. */
  readonly hero: Hero;
}

const SHELF_ORDER: readonly ItemTemplate['type'][] = [
  ...GEAR_TYPES,
  'consumable',
  'lockpick',
  'valuable',
  'key',
];

export function presentGoods({ content, hero }: Outfitting, { id }: ItemTemplate, action: Option): ItemView {
  return presentItem({ id, templateId: id }, content, { equipment: hero.equipment, actions: [action] });
}

/** The unpacked part of the stash whose packs are loaded: by type, and the rarest first. */
export function spareGoods({ profile, content }: Outfitting): { item: ItemTemplate; count: number }[] {
  const goods = profile.stash.flatMap(({ id }) => {
    const item = content.find('item', id);
    const count = spareCount(profile, id);
    return item && count > 0 ? [{ item, count }] : [];
  });
  return goods.toSorted(
    ({ item: a }, { item: b }) =>
      SHELF_ORDER.indexOf(a.type) - SHELF_ORDER.indexOf(b.type) ||
      RARITIES.indexOf(b.rarity) - RARITIES.indexOf(a.rarity),
  );
}

function placeholder({ id, name, count }: Stack, packName: string | null): StackView {
  const item: ItemView = {
    id,
    templateId: id,
    name: packText(name, id),
    description: t('It is kept safe, and will be itself again when a loaded pack has it.'),
    type: 'valuable',
    rarity: 'common',
    art: emblem('cardboard-box'),
    value: 0,
    properties: [
      packName === null ? t('No longer in the game') : t('Waits for the pack “{pack}”', { pack: packName }),
    ],
    comparison: [],
    actions: [],
  };
  return { item, count, price: null, inert: true };
}

export function presentStash(outfitting: Outfitting, packNameOf: PackNamer): StackView[] {
  const { profile, content } = outfitting;
  const present = spareGoods(outfitting).map(({ item, count }) => {
    const detail = gearTypeOf(item) ? t('Wear it on your next run') : t('Take it on your next run');
    const face = {
      label: t(msg('Pack', 'put in the bag')),
      detail,
      art: emblem('knapsack'),
      warning:
        totalGiven('keepsakes', profile, content) > 0
          ? t('It is lost if you die, unless a work saves it.')
          : t('It is lost if you die.'),
    };
    const pack = campOption(face, { type: 'packItem', itemId: item.id }, packItem(profile, item.id, content));
    return { item: presentGoods(outfitting, item, pack), count, price: null, inert: false };
  });
  const away = profile.stash.filter(({ id }) => !content.find('item', id));
  return [...present, ...away.map((stack) => placeholder(stack, packNameOf(stack.id)))];
}

export function describeStakes(profile: Profile, content: ContentRegistry): string | null {
  const { loadout } = profile;
  if (loadout.length === 0) return null;
  const worth = wagerOf(profile, content);
  const saved = packedKeepsakes(profile, content).map((id) => theName(content.get('item', id).name));
  return sentences(
    t('You risk {count, plural, one {# item} other {# items}} from the stash, worth {worth} gold.', {
      count: loadout.length,
      worth,
    }),
    saved.length > 0 && t('A death would spare {items}.', { items: andList(saved) }),
  );
}

/** Offered for a packed item that a death would take, where a work could save it instead of another. */
function keepsakeOptions(itemId: string, profile: Profile, content: ContentRegistry): Option[] {
  const saved = packedKeepsakes(profile, content);
  const displaced = saved.at(-1);
  if (displaced === undefined || saved.includes(itemId)) return [];
  const face = {
    label: t('Save this one from a death'),
    detail: t('In place of {item}', { item: theName(content.get('item', displaced).name) }),
    art: emblem('locked-chest'),
  };
  return [campOption(face, { type: 'chooseKeepsake', itemId }, chooseKeepsake(profile, itemId, content))];
}

export function presentLoadout({ profile, content, hero }: Outfitting): LoadoutView {
  const present = (item: ItemInstance): ItemView => {
    const face = { label: t('Leave in the stash'), detail: t('It is safe there'), art: emblem('chest') };
    const actions = item.kit
      ? []
      : [
          campOption(face, { type: 'unpackItem', itemId: item.templateId }),
          ...keepsakeOptions(item.templateId, profile, content),
        ];
    return presentItem(item, content, { equipment: hero.equipment, actions });
  };
  return {
    worn: EQUIPMENT_SLOTS.map((slot) => {
      const item = hero.equipment[slot];
      return { slot, item: item && present(item) };
    }),
    bag: hero.bag.map(present),
    bagSize: content.tuning.combat.bagSize,
    atRisk: describeStakes(profile, content),
    favours: favourChoices(profile, content),
    wager: describeWager(profile, content),
  };
}
