import type { Hero } from '../combatant';
import type { ContentRegistry } from '../content';
import { slotOf, stow, wearing } from './inventory';
import type { ItemInstance } from './item-instance';
import { servesFromBag } from './tools';

const EMPTY_HANDED: Omit<Hero, 'templateId'> = {
  health: 1,
  stamina: 0,
  statuses: [],
  cooldowns: [],
  plan: null,
  gone: null,
  gold: 0,
  score: 0,
  equipment: { weapon: null, armor: null, trinket: null },
  bag: [],
  keys: [],
  blessings: [],
  learned: [],
};

export interface Outfit {
  readonly hero: Hero;
  /** What found no place. */
  readonly overflow: readonly ItemInstance[];
}

/**
 * Dresses a new hero. What is brought from camp goes on first, and the kit's gear fills only the slots left bare.
 * Kit that gives way is left out, unless it serves from the bag, as a lantern does.
 */
export function outfitHero(
  heroId: string,
  kitIds: readonly string[],
  loadout: readonly ItemInstance[],
  content: ContentRegistry,
): Outfit {
  const slotFor = (item: ItemInstance): ReturnType<typeof slotOf> =>
    slotOf(content.get('item', item.templateId));
  const broughtSlots = loadout.map(slotFor);
  const worn = loadout.filter(
    (item, index) => slotFor(item) && broughtSlots.indexOf(slotFor(item)) === index,
  );
  const kit = kitIds
    .map((templateId, index): ItemInstance => ({ id: `kit_${index}`, templateId, kit: true }))
    .filter((item) => {
      const slot = slotFor(item);
      return (
        !slot || !broughtSlots.includes(slot) || servesFromBag(content.get('item', item.templateId), content)
      );
    });

  let hero: Hero = { ...EMPTY_HANDED, templateId: content.get('hero', heroId).id };
  const overflow: ItemInstance[] = [];
  for (const item of [...worn, ...kit, ...loadout.filter((each) => !worn.includes(each))]) {
    const slot = slotFor(item);
    const dressed = slot && !hero.equipment[slot] ? wearing(hero, slot, item) : stow(hero, item, content);
    if (dressed) hero = dressed;
    else overflow.push(item);
  }
  return { hero, overflow };
}
