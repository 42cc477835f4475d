import { at } from './list.ts';

/** Uniform in [0, 1), like `Math.random`. */
export type Random = () => number;

/** The same numbers for the same seed on every platform: a Weyl sequence through a 32-bit mixer. */
export function seededRandom(seed: number): Random {
  let counter = seed | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Unlikely to repeat, but no secret. */
export function randomId(random: Random): string {
  return Math.floor(random() * 2 ** 52).toString(36);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return at(items, Math.floor(random() * items.length));
}

/** Every order is equally likely, because each item is equally likely to land in each gap. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(Math.floor(random() * (result.length + 1)), 0, item);
  return result;
}
