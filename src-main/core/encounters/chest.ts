import type { ContentRegistry } from '../content/registry';
import { findCarried, type Hero, type ItemInstance, modifierOf } from '../items';

/** A chest, wherever it stands. */
export interface Chest {
  readonly chestType: 'standard' | 'locked' | 'ornate';
  readonly opened: boolean;
  readonly trapped: boolean;
  readonly trapTriggered: boolean;
  readonly examined: boolean;
}

export type ChestAction = 'examine' | 'open' | 'pick' | 'force';

/** Whether the hero knows if it is trapped. */
export function isChestKnown(chest: Chest, hero: Hero, content: ContentRegistry): boolean {
  return chest.examined || modifierOf(hero, 'trapSense', content) > 0;
}

export function chestActions(chest: Chest, hero: Hero, content: ContentRegistry): ChestAction[] {
  if (chest.opened) return [];
  const openings: ChestAction[] = chest.chestType === 'locked' ? ['pick', 'force'] : ['open'];
  return isChestKnown(chest, hero, content) ? openings : [...openings, 'examine'];
}

export function findLockpick(hero: Hero, content: ContentRegistry): ItemInstance | undefined {
  return findCarried(hero, content, ({ type }) => type === 'lockpick');
}
