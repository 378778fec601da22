export type Key = string | number;
export type Path = readonly Key[];
export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** Never reads an inherited property, so that a key such as `constructor` is only a key. */
export function childOf(value: unknown, key: Key): unknown {
  if (isList(value)) return typeof key === 'number' ? value[key] : undefined;
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

/** `floors[2].rooms[0].name`. */
export function pathText(path: Path): string {
  return path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${key}`))
    .join('');
}

/** Notes for people and editors, which the game ignores. */
export function isAnnotation(key: string): boolean {
  return key === '$schema' || key.startsWith('x-');
}
