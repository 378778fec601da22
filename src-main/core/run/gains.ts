import type { LootSource } from '../content/schemas/dungeon';
import { generateEntityId, type LootDropState, type SeededRNG } from '../foundation';
import { type Haul, type ItemInstance, modifierOf, rollLoot, stow } from '../items';
import { originOf } from './origin';
import type { Step } from './place-rules';
import { updateRun } from './update';
import { changeGold, updateHero } from './vitals';

function nextItemId(step: Step): string {
  const { itemsMade } = step.run;
  updateRun(step, { itemsMade: itemsMade + 1 });
  return generateEntityId(step.stream(`item/${itemsMade}`), 'item');
}

function makeItem(step: Step, templateId: string): ItemInstance {
  return { id: nextItemId(step), templateId };
}

/** Returns whether the hero had room for it. */
export function receive(step: Step, item: ItemInstance): boolean {
  const hero = stow(step.run.hero, item, step.content);
  if (hero) updateHero(step, hero);
  step.emit({ type: 'ITEM_MOVED', templateId: item.templateId, how: hero ? 'gained' : 'left' });
  return hero !== null;
}

export function lootTableFor(step: Step, source: LootSource): string {
  return originOf(step.run, step.content).loot?.[source] ?? step.content.tuning.defaults.loot[source];
}

export function rollHaul(step: Step, tableId: string, rng: SeededRNG): Haul {
  const { content } = step;
  const { floor, lootDread, lootMultiplier } = step.surroundings();
  const goldMultiplier = lootMultiplier * (1 + modifierOf(step.run.hero, 'goldFind', content));
  return rollLoot(content.get('loot', tableId), { floor, dread: lootDread, goldMultiplier }, rng, content);
}

/** Takes the gold and what fits. The caller keeps the drops that were not collected, or calls `leaveBehind`. */
export function collect(step: Step, { gold, itemIds }: Haul): LootDropState[] {
  changeGold(step, gold);
  const coins: LootDropState[] =
    gold > 0 ? [{ id: nextItemId(step), type: 'gold', gold, collected: true }] : [];
  const items = itemIds.map((templateId): LootDropState => {
    const item = makeItem(step, templateId);
    return { id: item.id, templateId, type: 'item', collected: receive(step, item) };
  });
  return [...coins, ...items];
}

export function uncollected(loot: readonly LootDropState[]): ItemInstance[] {
  return loot.flatMap(({ id, templateId, collected }) =>
    templateId && !collected ? [{ id, templateId }] : [],
  );
}

export function leaveBehind(step: Step, loot: readonly LootDropState[]): void {
  for (const item of uncollected(loot)) step.place.putDown(item);
}
