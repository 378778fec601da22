import type { ContentRegistry } from './registry';

type Derivation<Entry, Value> = (entry: Entry, content: ContentRegistry) => Value;

/** Works a value out once for each entry, and again in another registry, where its ids may name other things. */
export function derived<Entry extends object, Value extends object>(
  derive: Derivation<Entry, Value>,
): Derivation<Entry, Value> {
  const valuesByContent = new WeakMap<ContentRegistry, WeakMap<Entry, Value>>();
  return (entry, content) => {
    let values = valuesByContent.get(content);
    if (!values) valuesByContent.set(content, (values = new WeakMap()));
    let value = values.get(entry);
    if (!value) values.set(entry, (value = derive(entry, content)));
    return value;
  };
}
