/** 0, 1, … up to but not including `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** The item at an index that only a bug could put out of range. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}`);
  return item;
}

export function chunk<Item>(items: readonly Item[], size: number): Item[][] {
  return range(Math.ceil(items.length / size)).map((n) => items.slice(n * size, (n + 1) * size));
}

export function unique<Item>(items: readonly Item[]): Item[] {
  return Array.from(new Set(items));
}

export function isOneOf<Item>(items: readonly Item[], value: unknown): value is Item {
  return items.some((item) => item === value);
}
