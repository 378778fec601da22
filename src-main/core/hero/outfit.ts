import type { Hero } from '../combatant';
import type { ContentRegistry } from '../content';
import { sum } from '../foundation';
import { carriedItems, gearTypeOf, slotsFor, stow, wearing } from './inventory';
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
  equipment: { weapon: null, armor: null, trinket: null, trinket2: null, trinket3: null },
  bag: [],
  keys: [],
  blessings: [],
  learned: [],
  forgone: [],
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
  let hero: Hero = { ...EMPTY_HANDED, templateId: content.get('hero', heroId).id };
  const overflow: ItemInstance[] = [];
  function putOn(item: ItemInstance): boolean {
    const slot = slotsFor(hero, content.get('item', item.templateId)).find((each) => !hero.equipment[each]);
    if (slot) hero = wearing(hero, slot, item);
    return slot !== undefined;
  }
  function putAway(item: ItemInstance): void {
    const laden = stow(hero, item, content);
    if (laden) hero = laden;
    else overflow.push(item);
  }

  const spare = loadout.filter((item) => !putOn(item));
  const broughtTypes = loadout.map(({ templateId }) => gearTypeOf(content.get('item', templateId)));
  kitIds.forEach((templateId, index) => {
    const item: ItemInstance = { id: `kit_${index}`, templateId, kit: true };
    if (putOn(item)) return;
    const template = content.get('item', templateId);
    const type = gearTypeOf(template);
    if (!type || !broughtTypes.includes(type) || servesFromBag(template, content)) putAway(item);
  });
  spare.forEach(putAway);
  return { hero, overflow };
}

const BROUGHT = 'brought_';

/** Items from the stash, as they are handed to a run. */
export function broughtItems(itemIds: readonly string[]): ItemInstance[] {
  return itemIds.map((templateId, index) => ({ id: `${BROUGHT}${index}`, templateId }));
}

/** What the items that were found in this run are worth in points, once they are brought out. */
export function scoreOfFinds(hero: Hero, content: ContentRegistry): number {
  const finds = carriedItems(hero).filter(({ id, kit }) => !kit && !id.startsWith(BROUGHT));
  return sum(finds.map(({ templateId }) => content.get('item', templateId).score ?? 0));
}
