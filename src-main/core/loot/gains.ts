import { HERO, statOf, updateHero } from '../combatant';
import { depthTerms, type LootSource, originOf } from '../content';
import type { Step } from '../engine';
import { addCapped, CAPS, generateEntityId, type LootDropState, type SeededRNG } from '../foundation';
import { type ItemInstance, stow } from '../hero';
import { type Haul, rollLoot } from './loot';

function nextItemId(step: Step): string {
  const { itemsMade } = step.run;
  step.update({ itemsMade: itemsMade + 1 });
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

/** What makes a haul better: a share of gold, and steps of rarity. */
interface Windfall {
  readonly bonus: number;
  readonly rarityBonus: number;
}

export function rollHaul(step: Step, tableId: string, rng: SeededRNG, windfall?: Windfall): Haul {
  const { bonus = 0, rarityBonus = 0 } = windfall ?? {};
  const { content } = step;
  const { floor } = step.run;
  const { lootDread, lootMultiplier } = step.surroundings();
  const { gold, rarity } = depthTerms(step.run, content).loot;
  const goldMultiplier = lootMultiplier * (1 + statOf(step, HERO, 'goldFind')) * (1 + bonus) * (1 + gold);
  step.noteLootRolled();
  return rollLoot(
    content.get('loot', tableId),
    { floor, dread: lootDread, goldMultiplier, rarityBonus, rarityChance: rarity },
    rng,
    content,
  );
}

/** Past the caps only a key that the hero lacks is still made, since a door may need it. */
function withinCaps(step: Step, itemIds: readonly string[]): readonly string[] {
  if (itemIds.length === 0) return itemIds;
  const { keys } = step.run.hero;
  const made = step.bus.events.filter(
    (event) => event.type === 'ITEM_MOVED' && (event.how === 'gained' || event.how === 'left'),
  );
  const atHand = keys.length + step.surroundings().ground.length;
  const room = Math.max(0, Math.min(CAPS.itemsMadeByCommand - made.length, CAPS.itemsAtHand - atHand));
  const kept = itemIds.slice(0, room);
  const held = new Set([...kept, ...keys.map(({ templateId }) => templateId)]);
  const isLackingKey = (id: string): boolean => !held.has(id) && step.content.get('item', id).type === 'key';
  return [...kept, ...[...new Set(itemIds.slice(room))].filter(isLackingKey)];
}

/** Takes the gold and what fits. The caller keeps the drops that were not collected, or calls `leaveBehind`. */
export function collect(step: Step, { gold, itemIds }: Haul): LootDropState[] {
  changeGold(step, gold);
  const coins: LootDropState[] =
    gold > 0 ? [{ id: nextItemId(step), type: 'gold', gold, collected: true }] : [];
  const items = withinCaps(step, itemIds).map((templateId): LootDropState => {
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

export function changeGold(step: Step, amount: number): void {
  const { gold } = step.run.hero;
  const change = Math.max(0, addCapped(gold, amount)) - gold;
  if (change === 0) return;
  updateHero(step, { gold: gold + change });
  step.emit({ type: 'GOLD_CHANGED', amount: change });
}

export function addScore(step: Step, amount: number): void {
  updateHero(step, { score: addCapped(step.run.hero.score, amount) });
}
