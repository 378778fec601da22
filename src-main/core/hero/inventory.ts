import {
  EQUIPMENT_SLOTS,
  type EquipmentSlot,
  GEAR_TYPES,
  type GearType,
  TRINKET_SLOTS,
} from '../../../src-shared/vocabulary';
import type { Hero } from '../combatant';
import type { ContentRegistry, ItemTemplate } from '../content';
import type { ItemInstance } from './item-instance';

export function gearTypeOf(template: ItemTemplate): GearType | undefined {
  return GEAR_TYPES.find((type) => type === template.type);
}

/** Where an item would be put on: the place of its twin, or else a bare one, or else any that fits. */
export function slotsFor(
  { equipment }: Pick<Hero, 'equipment'>,
  template: ItemTemplate,
): readonly EquipmentSlot[] {
  const type = gearTypeOf(template);
  if (type !== 'trinket') return type ? [type] : [];
  const only =
    TRINKET_SLOTS.find((slot) => equipment[slot]?.templateId === template.id) ??
    TRINKET_SLOTS.find((slot) => !equipment[slot]);
  return only ? [only] : TRINKET_SLOTS;
}

export function slotHolding(
  { equipment }: Pick<Hero, 'equipment'>,
  item: ItemInstance,
): EquipmentSlot | undefined {
  return EQUIPMENT_SLOTS.find((slot) => equipment[slot]?.id === item.id);
}

export function wornItems(hero: Hero): ItemInstance[] {
  const worn: ItemInstance[] = [];
  for (const slot of EQUIPMENT_SLOTS) {
    const item = hero.equipment[slot];
    if (item) worn.push(item);
  }
  return worn;
}

export function carriedItems(hero: Hero): ItemInstance[] {
  return wornItems(hero).concat(hero.bag, hero.keys);
}

export function findCarried(
  hero: Hero,
  content: ContentRegistry,
  matches: (template: ItemTemplate) => boolean,
): ItemInstance | undefined {
  return carriedItems(hero).find((item) => matches(content.get('item', item.templateId)));
}

/** The first of each kind. */
export function oneOfEach(items: readonly ItemInstance[]): ItemInstance[] {
  return items.filter((item) => items.find(({ templateId }) => templateId === item.templateId) === item);
}

export function isBagFull(hero: Hero, content: ContentRegistry): boolean {
  return hero.bag.length >= content.tuning.combat.bagSize;
}

export function wearing(hero: Hero, slot: EquipmentSlot, item: ItemInstance | null): Hero {
  return { ...hero, equipment: { ...hero.equipment, [slot]: item } };
}

/** Finds the item its place, or returns null where it has none. A trinket may have a price, so it is never put on unasked. */
export function stow(hero: Hero, item: ItemInstance, content: ContentRegistry): Hero | null {
  const { type } = content.get('item', item.templateId);
  if (type === 'key') return { ...hero, keys: [...hero.keys, item] };
  if ((type === 'weapon' || type === 'armor') && !hero.equipment[type]) return wearing(hero, type, item);
  return isBagFull(hero, content) ? null : { ...hero, bag: [...hero.bag, item] };
}

/** Takes an item from the bag or off the body. Keys stay. */
export function without(hero: Hero, item: ItemInstance): Hero {
  const slot = slotHolding(hero, item);
  return slot ? wearing(hero, slot, null) : { ...hero, bag: hero.bag.filter(({ id }) => id !== item.id) };
}

export function findLockpick(hero: Hero, content: ContentRegistry): ItemInstance | undefined {
  return findCarried(hero, content, ({ type }) => type === 'lockpick');
}
