import { botName } from '../../../src-shared/bot-names';
import type { NamedEntry } from '../../../src-shared/channels/studio';

export interface ListOption {
  readonly value: string;
  readonly label: string;
}

export function asOptions(values: readonly string[]): ListOption[] {
  return values.map((value) => ({ value, label: value }));
}

export function botOptions(ids: readonly string[]): ListOption[] {
  return ids.map((id) => ({ value: id, label: botName(id) }));
}

/** Entries that share a name are told apart by their ids. */
export function entryOptions(entries: readonly NamedEntry[]): ListOption[] {
  const counts = new Map<string, number>();
  for (const { name } of entries) counts.set(name, (counts.get(name) ?? 0) + 1);
  return entries.map(({ id, name }) => ({
    value: id,
    label: counts.get(name) === 1 ? name : `${name} (${id})`,
  }));
}
