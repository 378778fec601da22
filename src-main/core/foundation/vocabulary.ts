/** Counts from 1. */
export type FloorNumber = number;
export type EntityId = string;
export type Timestamp = number;

/** The lowest and highest whole number of a roll. */
export type Range = readonly [number, number];

export const MAX_DREAD = 100;

export const ROOM_TYPES = [
  'combat',
  'treasure',
  'event',
  'rest',
  'passage',
  'stairwell',
  'threshold',
  'boss',
] as const;
export const DIRECTIONS = ['north', 'south', 'east', 'west', 'up', 'down'] as const;
export const ENEMY_TYPES = ['basic', 'elite', 'boss'] as const;
export const RANKS = [...ENEMY_TYPES, 'watcher'] as const;
export const STATUSES = ['poison', 'bleed', 'weakness', 'stun'] as const;
export const RARITIES = ['common', 'uncommon', 'rare', 'legendary'] as const;
export const EQUIPMENT_SLOTS = ['weapon', 'armor', 'trinket'] as const;
export const DREAD_TIERS = ['calm', 'uneasy', 'shaken', 'terrified', 'breaking'] as const;

export type RoomType = (typeof ROOM_TYPES)[number];
export type RoomState = 'unexplored' | 'entered' | 'cleared';
export type Direction = (typeof DIRECTIONS)[number];
export type EnemyType = (typeof ENEMY_TYPES)[number];
export type Rank = (typeof RANKS)[number];
export type Status = (typeof STATUSES)[number];
export type Rarity = (typeof RARITIES)[number];
export type EquipmentSlot = (typeof EQUIPMENT_SLOTS)[number];
export type DreadTier = (typeof DREAD_TIERS)[number];

/** State is described once, by the schema that checks a save. This makes the inferred type read-only. */
export type Immutable<Value> = { readonly [Key in keyof Value]: Immutable<Value[Key]> };
