/**
 * As `{ ...original, ...change }`. V8 gives the copy that a spread makes a hidden class of its own, so state that
 * passes through spread after spread slows down every rule that reads it. This copy shares its original's.
 */
export function changed<Value extends object>(original: Value, change: Partial<NoInfer<Value>>): Value {
  return Object.assign({}, original, change);
}

/**
 * An object by ids that differ from seed to seed. V8 makes a hidden class for each fresh key of an ordinary object,
 * but one that is born without a prototype is a hash table.
 */
function table<Value>(fill: (table: Record<string, Value>) => void): Record<string, Value> {
  const entries = Object.create(null) as Record<string, Value>;
  fill(entries);
  Object.setPrototypeOf(entries, Object.prototype);
  return entries;
}

export function tableById<Value extends { readonly id: string }>(
  values: readonly Value[],
): Record<string, Value> {
  return table((entries) => {
    for (const value of values) entries[value.id] = value;
  });
}

export function withEntry<Value>(
  original: Readonly<Record<string, Value>>,
  id: string,
  value: Value,
): Record<string, Value> {
  return table((entries) => {
    for (const key of Object.keys(original)) entries[key] = original[key] as Value;
    entries[id] = value;
  });
}
