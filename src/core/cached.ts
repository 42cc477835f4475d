/** Gives the value that `cache` has for `key`, and makes it the first time. */
export function cached<Key extends object, Value>(
  cache: WeakMap<Key, Value>,
  key: Key,
  make: (key: Key) => Value,
): Value {
  const value = cache.get(key) ?? make(key);
  cache.set(key, value);
  return value;
}
