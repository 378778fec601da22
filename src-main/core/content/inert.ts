import { GEAR_TYPES } from '../../../src-shared/vocabulary';
import type { Effect } from './schemas/effect';
import type { ItemTemplate } from './schemas/item';

/** Where a list of effects always applies: a move's in a fight, an event's outside one. */
export type EffectSetting = 'fight' | 'outside';

const FIGHT_EFFECTS: readonly Effect['type'][] = [
  'stamina',
  'attack',
  'summon',
  'phantom',
  'interrupt',
  'redirect',
  'leave',
];

export function needsFight(effect: Effect): boolean {
  return (
    FIGHT_EFFECTS.includes(effect.type) ||
    ('target' in effect && effect.target !== 'hero' && effect.target !== 'self')
  );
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
  modifiers: GEAR_TYPES,
  triggers: GEAR_TYPES,
  skills: GEAR_TYPES,
  onHit: GEAR_TYPES,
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
    triggers: acts('triggers') ? item.triggers : [],
    skills: acts('skills') ? item.skills : [],
    onHit: acts('onHit') ? actingIn('fight', item.onHit) : [],
    effects: acts('effects') ? item.effects : [],
  };
}
