/** A `Map` or a `WeakMap`. */
interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** Gives the value that `cache` has for `key`, and makes it the first time. */
export function cached<Key, Value>(
  cache: Cache<Key, Value>,
  key: Key,
  make: (key: Key) => Value,
): Value {
  const value = cache.get(key) ?? make(key);
  cache.set(key, value);
  return value;
}
