import type { Random } from '../../src/core/random.ts';

/** The core's `shuffled` is quadratic, which suits a deck of cards but not a million positions. */
export function shuffleInPlace<Item>(items: Item[], random: Random): void {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [items[last], items[other]] = [items[other]!, items[last]!];
  }
}
