import type { ContentRegistry } from '../content/registry';
import type { Hero } from './hero';
import { slotOf, stow, wearing } from './inventory';
import type { ItemInstance } from './item-instance';

const EMPTY_HANDED: Hero = {
  health: 1,
  gold: 0,
  score: 0,
  equipment: { weapon: null, armor: null, trinket: null },
  bag: [],
  keys: [],
  blessings: [],
  statuses: {},
};

export interface Outfit {
  readonly hero: Hero;
  /** What found no place. */
  readonly overflow: readonly ItemInstance[];
}

/** Dresses a new hero. What is brought from camp goes on first, and the kit's gear fills only the slots left bare. */
export function outfitHero(
  kitIds: readonly string[],
  loadout: readonly ItemInstance[],
  content: ContentRegistry,
): Outfit {
  const slotFor = (item: ItemInstance): ReturnType<typeof slotOf> =>
    slotOf(content.get('item', item.templateId));
  const broughtSlots = new Set(loadout.map(slotFor).filter((slot) => slot !== undefined));
  const kit = kitIds
    .map((templateId, index): ItemInstance => ({ id: `kit_${index}`, templateId, kit: true }))
    .filter((item) => {
      const slot = slotFor(item);
      return !slot || !broughtSlots.has(slot);
    });

  let hero = EMPTY_HANDED;
  const overflow: ItemInstance[] = [];
  for (const item of [...kit, ...loadout]) {
    const slot = slotFor(item);
    const dressed = slot && !hero.equipment[slot] ? wearing(hero, slot, item) : stow(hero, item, content);
    if (dressed) hero = dressed;
    else overflow.push(item);
  }
  return { hero, overflow };
}
