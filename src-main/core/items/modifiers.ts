import type { ContentRegistry } from '../content/registry';
import { type ModifierName, type Modifiers, modifiersSchema } from '../content/schemas/modifiers';
import type { Hero } from './hero';
import { wornItems } from './inventory';

export const MODIFIER_NAMES: readonly ModifierName[] = modifiersSchema.keyof().options;

interface Sum {
  readonly blessings: Hero['blessings'];
  readonly content: ContentRegistry;
  readonly total: ReadonlyMap<string, number>;
}

// Nearly every rule asks for these, and gear changes only a few times in a run.
const sums = new WeakMap<Hero['equipment'], Sum>();

/** A modifier, summed over what the hero wears and has been blessed with. */
export function modifierOf(hero: Hero, name: ModifierName, content: ContentRegistry): number {
  let known = sums.get(hero.equipment);
  if (known?.blessings !== hero.blessings || known.content !== content) {
    known = { blessings: hero.blessings, content, total: sumModifiers(hero, content) };
    sums.set(hero.equipment, known);
  }
  return known.total.get(name) ?? 0;
}

function sumModifiers(hero: Hero, content: ContentRegistry): Sum['total'] {
  const total = new Map<string, number>();
  function add({ modifiers }: { readonly modifiers: Modifiers }): void {
    for (const [name, amount] of Object.entries(modifiers)) total.set(name, (total.get(name) ?? 0) + amount);
  }
  for (const { templateId } of wornItems(hero)) add(content.get('item', templateId));
  for (const id of hero.blessings) add(content.get('blessing', id));
  return total;
}

export function maxHealthOf(hero: Hero, content: ContentRegistry): number {
  return Math.max(1, content.tuning.combat.hero.health + modifierOf(hero, 'maxHealth', content));
}

/** What an amount of healing comes to for this hero. */
export function healingOf(hero: Hero, amount: number, content: ContentRegistry): number {
  return Math.max(0, Math.round(amount * (1 + modifierOf(hero, 'healing', content))));
}
