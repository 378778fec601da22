import type { Json, JsonPath } from '../views/editor';

export type Key = JsonPath[number];
export type JsonObject = Record<string, Json>;

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function membersOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

export function keysOf(value: Json | undefined): string[] {
  return isObject(value) ? Object.keys(value) : [];
}

export function childOf(value: Json | undefined, key: Key): Json | undefined {
  if (Array.isArray(value)) return value[Number(key)];
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function startsWith(path: JsonPath, start: JsonPath): boolean {
  return start.length <= path.length && start.every((key, index) => key === path[index]);
}

export function isSamePath(a: JsonPath, b: JsonPath): boolean {
  return a.length === b.length && startsWith(a, b);
}

function bareOf(id: string): string {
  return id.slice(id.indexOf(':') + 1);
}

/** What is inherited has its ids in full, and what is written need not. */
export function isSameId(a: string, b: string): boolean {
  return a === b || a === bareOf(b) || bareOf(a) === b;
}

export function isEqual(a: Json | undefined, b: Json | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Equal, but for the order of fields and for how ids are written. */
export function isAlike(a: Json | undefined, b: Json | undefined): boolean {
  if (typeof a === 'string' && typeof b === 'string') return /\s/.test(a + b) ? a === b : isSameId(a, b);
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => isAlike(childOf(a, key), childOf(b, key)))
  );
}

/** A value as it stands in a box. */
export function asText(value: Json | undefined): string {
  return value === undefined ? '' : typeof value === 'string' ? value : JSON.stringify(value);
}
