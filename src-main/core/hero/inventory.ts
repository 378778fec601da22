import { EQUIPMENT_SLOTS, type EquipmentSlot } from '../../../src-shared/vocabulary';
import type { Hero } from '../combatant';
import type { ContentRegistry, ItemTemplate } from '../content';
import type { ItemInstance } from './item-instance';

export function slotOf(template: ItemTemplate): EquipmentSlot | undefined {
  return EQUIPMENT_SLOTS.find((slot) => slot === template.type);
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
  const slot = EQUIPMENT_SLOTS.find((each) => hero.equipment[each]?.id === item.id);
  return slot ? wearing(hero, slot, null) : { ...hero, bag: hero.bag.filter(({ id }) => id !== item.id) };
}

export function findLockpick(hero: Hero, content: ContentRegistry): ItemInstance | undefined {
  return findCarried(hero, content, ({ type }) => type === 'lockpick');
}
