import type { Hero } from '../combatant';
import type { ContentRegistry } from '../content';
import { wornItems } from './inventory';
import type { ItemInstance } from './item-instance';
import { isTool } from './tools';

/** What a way out charges. */
export interface Fee {
  readonly goldPercent: number;
  readonly minGold: number;
  readonly allowItem: boolean;
}

export const NO_FEE: Fee = { goldPercent: 0, minGold: 0, allowItem: false };

export interface Payment {
  readonly gold: number;
  readonly item: ItemInstance | null;
}

export function goldDue(hero: Hero, fee: Fee): number {
  return Math.max(fee.minGold, Math.round(hero.gold * fee.goldPercent));
}

/** What would be banked: everything but keys and the kit. */
export function possessions(hero: Hero): ItemInstance[] {
  return wornItems(hero)
    .concat(hero.bag)
    .filter((item) => !item.kit);
}

/** Every way to settle a fee, the plainest first. There is always one: nobody is stranded. */
export function paymentsFor(hero: Hero, fee: Fee, content: ContentRegistry): [Payment, ...Payment[]] {
  const due = goldDue(hero, fee);
  if (due === 0) return [{ gold: 0, item: null }];

  const worthOf = (item: ItemInstance): number => content.get('item', item.templateId).value;
  const paysAlone = (item: ItemInstance): boolean => fee.allowItem && worthOf(item) >= due;
  const cheapestFirst = possessions(hero)
    .filter(({ templateId }) => !isTool(content.get('item', templateId), content))
    .sort((a, b) => worthOf(a) - worthOf(b));
  if (hero.gold >= due) {
    return [{ gold: due, item: null }, ...cheapestFirst.filter(paysAlone).map((item) => ({ gold: 0, item }))];
  }
  const [cheapest, ...others] = cheapestFirst.map((item) => ({
    gold: paysAlone(item) ? 0 : hero.gold,
    item,
  }));
  return [cheapest ?? { gold: hero.gold, item: null }, ...others];
}
