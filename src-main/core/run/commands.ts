import type { FightAction } from '../combat';
import type { ChestAction } from '../encounters';
import type { EquipmentSlot } from '../foundation';
import type { Heading, Point } from '../overworld';

export type ItemCommand =
  | { readonly type: 'take' | 'use' | 'equip' | 'drop'; readonly itemId: string }
  | { readonly type: 'unequip'; readonly slot: EquipmentSlot };

export type TrailEnd = Heading | 'waystone' | 'landmark';

type WildsCommand =
  | { readonly type: 'walk'; readonly direction: Heading }
  | { readonly type: 'travel'; readonly to: Point }
  | { readonly type: 'followTrail'; readonly to: TrailEnd }
  | { readonly type: 'unlockKeep'; readonly using: 'key' | 'lockpick' }
  | { readonly type: 'leap'; readonly chunk: Point };

/** The commands whose meaning depends on where the hero is. */
export type PlaceCommand =
  | WildsCommand
  | { readonly type: 'move' | 'backtrack'; readonly roomId: string }
  | { readonly type: 'descend'; readonly boonId?: string }
  | { readonly type: 'extract'; readonly payWithItemId?: string }
  | { readonly type: 'attack' }
  | { readonly type: 'chest'; readonly action: ChestAction }
  | { readonly type: 'choose'; readonly choiceId: string }
  | { readonly type: 'rest'; readonly action: 'heal' | 'calm' }
  | { readonly type: 'scenery'; readonly sceneryId: string; readonly action: 'examine' | 'use' };

export type RunCommand =
  | ItemCommand
  | PlaceCommand
  | { readonly type: 'fight'; readonly action: FightAction }
  | { readonly type: 'flee' | 'faceWatcher' | 'leaveEvent' | 'abandon' };
