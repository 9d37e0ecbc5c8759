/** `Object.keys`, typed for a table whose keys are all known. */
export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(table) as Key[];
}

/** An object with one value for each of `keys`, in their order. */
export function fromKeys<Key extends string, Value>(
  keys: readonly Key[],
  toValue: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, toValue(key)])) as Record<Key, Value>;
}

/** The key's value, which is first set to `empty` if the map has none. */
export function getOrAdd<Key, Value>(map: Map<Key, Value>, key: Key, empty: NoInfer<Value>): Value {
  if (!map.has(key)) map.set(key, empty);
  return map.get(key) ?? empty;
}

/** `Map.groupBy`, which Node.js 20 lacks. Unlike an object's key, a user's text is safe as a Map's. */
export function groupToMap<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) getOrAdd(groups, keyOf(item), []).push(item);
  return groups;
}
