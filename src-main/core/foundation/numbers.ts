import type { FloorNumber, Range } from './vocabulary';

/** A fixed number, or a range to roll in. */
export type Amount = number | Range;

export function toRange(amount: Amount): Range {
  return typeof amount === 'number' ? [amount, amount] : amount;
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Reads a table that lists floor 1 first. Deeper floors than it lists use its last value. */
export function valueForFloor<Value>(table: readonly Value[], floor: FloorNumber): Value {
  const value = table[Math.min(floor, table.length) - 1];
  if (value === undefined) throw new RangeError(`The table has no value for floor ${floor}`);
  return value;
}
