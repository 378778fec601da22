import { useState } from 'react';

export interface RowKeys {
  readonly texts: readonly string[];
  readonly keys: readonly number[];
  readonly next: number;
}

/** A row keeps its key while it is the same but has moved, or has stayed but is changed. */
export function followRows(before: RowKeys, texts: readonly string[]): RowKeys {
  const free = new Set(before.texts.keys());
  const take = (index: number | undefined): number | undefined =>
    index !== undefined && free.delete(index) ? before.keys[index] : undefined;
  const isSameLength = texts.length === before.texts.length;
  let { next } = before;
  const keys = texts
    .map((text, index) => take(isSameLength && before.texts[index] === text ? index : undefined))
    .map((key, index) => key ?? take([...free].find((old) => before.texts[old] === texts[index])))
    .map((key) => key ?? take([...free][0]) ?? next++);
  return { texts, keys, next };
}

/** So that the focus, and what is being typed, stay with their row when the list changes around it. */
export function useRowKeys(texts: readonly string[]): readonly number[] {
  const [rows, setRows] = useState<RowKeys>({ texts, keys: [...texts.keys()], next: texts.length });
  if (texts.length === rows.texts.length && texts.every((text, index) => text === rows.texts[index]))
    return rows.keys;
  const followed = followRows(rows, texts);
  setRows(followed);
  return followed.keys;
}
