import { EQUIPMENT_SLOTS } from '../foundation';
import type { Effect } from './schemas/effect';
import type { ItemTemplate } from './schemas/item';

/** Where a list of effects always applies: a move's in a fight, an event's outside one. */
export type EffectSetting = 'fight' | 'outside';

export function needsFight(effect: Effect): boolean {
  return effect.type === 'stamina' || ('target' in effect && effect.target === 'monster');
}

export function actsIn(setting: EffectSetting, effect: Effect): boolean {
  return setting === 'fight' ? effect.type !== 'fight' : !needsFight(effect);
}

export function actingIn(setting: EffectSetting, effects: readonly Effect[]): Effect[] {
  return effects.filter((effect) => actsIn(setting, effect));
}

/** The fields of an item that act only for some types of item, and those types. */
export const TYPES_BY_ITEM_FIELD = {
  damage: ['weapon'],
  modifiers: EQUIPMENT_SLOTS,
  onHit: EQUIPMENT_SLOTS,
  effects: ['consumable'],
} as const satisfies Partial<Record<keyof ItemTemplate, readonly ItemTemplate['type'][]>>;

/** An item without what its type never uses. */
export function actingPartOf(item: ItemTemplate): ItemTemplate {
  const acts = (field: keyof typeof TYPES_BY_ITEM_FIELD): boolean =>
    TYPES_BY_ITEM_FIELD[field].some((type) => type === item.type);
  return {
    ...item,
    damage: acts('damage') ? item.damage : undefined,
    modifiers: acts('modifiers') ? item.modifiers : {},
    onHit: acts('onHit') ? actingIn('fight', item.onHit) : [],
    effects: acts('effects') ? item.effects : [],
  };
}
