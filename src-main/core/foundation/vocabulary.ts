/** Counts from 1. */
export type FloorNumber = number;
export type EntityId = string;
export type Timestamp = number;

/** The lowest and highest whole number of a roll. */
export type Range = readonly [number, number];

export const MAX_DREAD = 100;

export type RoomState = 'unexplored' | 'entered' | 'cleared';

/** State is described once, by the schema that checks a save. This makes the inferred type read-only. */
export type Immutable<Value> = { readonly [Key in keyof Value]: Immutable<Value[Key]> };
